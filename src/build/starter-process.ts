// Builds what the starter model lacks, and tells its parent after each pair. See finish-starter.ts.
import { constants, getPriority, setPriority } from 'node:os';
import { silentProgress } from './progress.ts';
import { completePair, STARTER_PAIRS } from './starter.ts';

const [model] = process.argv.slice(2);
// Requests come first. The build's threads inherit this.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.once('disconnect', () => process.exit());
for (const pair of STARTER_PAIRS) {
  await completePair(model, pair, pair, silentProgress);
  await new Promise((sent) => process.send!('built', sent));
}
process.disconnect!();
