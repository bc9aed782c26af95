import { Quota } from '../core/model/quota.ts';
import { waitAtMost } from './deadline.ts';
import { countCharacters, ISOLATE_LIMITS, SECONDS } from './limits.ts';
import type { ServedModel } from './storage/model-store.ts';

const SHORT_REQUEST_CHARACTERS = 1000;
const inProgress = new Quota(ISOLATE_LIMITS.characters);
const waitForTurn = waitAtMost(SECONDS.longRequestWait, 'other long requests');

/** Long requests queue, so that many at once cannot fill the isolate. Short ones never wait behind them. */
export function inTurn<Result>(
  texts: readonly string[],
  { keepAlive }: ServedModel,
  work: () => Promise<Result>,
): Promise<Result> {
  const characters = countCharacters(texts);
  if (characters <= SHORT_REQUEST_CHARACTERS) return work();
  const result = inProgress.hold(characters, work, waitForTurn);
  keepAlive(result);
  return result;
}
