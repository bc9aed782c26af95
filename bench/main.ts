import { Command, Option } from 'commander';
import { positiveInteger } from '../src/cli/model-options.ts';
import { jsonOption } from '../src/cli/options.ts';
import { printResult } from '../src/cli/output.ts';
import { InputError, ModelError } from '../src/core/errors.ts';
import { ablation } from './ablation.ts';
import { bots } from './bots.ts';
import { build } from './build.ts';
import { bundle } from './bundle.ts';
import { cli, launch, parity } from './cli.ts';
import { cold } from './cold.ts';
import { confidence } from './confidence.ts';
import { corrections } from './corrections.ts';
import { cost } from './cost.ts';
import { directions } from './directions.ts';
import { files } from './files.ts';
import { glossary } from './glossary.ts';
import { http } from './http.ts';
import { memory } from './memory.ts';
import { networks } from './networks.ts';
import { peer } from './peer.ts';
import { quality, unseen } from './quality.ts';
import { robustness } from './robustness.ts';
import { scaling } from './scaling.ts';
import type { Row, Section } from './section.ts';
import { shards, warmth } from './shards.ts';
import { speed } from './speed.ts';
import { stages } from './stages.ts';
import { stored } from './stored.ts';
import { chooseSubject, USUAL_SAMPLES } from './subject.ts';
import { formatRow, holds, TABLE_HEADER } from './table.ts';

const SECTIONS: Record<string, Section> = {
  quality,
  unseen,
  confidence,
  speed,
  directions,
  networks,
  peer,
  stages,
  scaling,
  glossary,
  corrections,
  stored,
  bots,
  launch,
  cli,
  http,
  cold,
  files,
  cost,
  shards,
  warmth,
  memory,
  bundle,
  parity,
  robustness,
  build,
  ablation,
};
/** These take many minutes, or need an option. */
const ONLY_WHEN_NAMED = ['corrections', 'files', 'peer', 'build', 'ablation'];

const EXAMPLES = `
Examples:
  npm run bench -- --only speed stages --samples 500
  npm run bench -- --only http --delay 30
  npm run bench -- --peer './my-translator --threads 1' --from zh`;

const options = new Command('npm run bench --')
  .description("measure a model beside the budgets and Moses' figures")
  .option(
    '--model <folder>',
    'the model (default: the everyday model, or without its data the starter model)',
  )
  .addOption(new Option('--only <section...>', 'the sections to run').choices(Object.keys(SECTIONS)))
  .option('--from <language>', 'measure only the directions from this language')
  .option('--sentences <count>', 'test sentences to use (default: all)', positiveInteger)
  .option(
    '--samples <count>',
    'everyday sentences in a timing; other inputs follow',
    positiveInteger,
    USUAL_SAMPLES,
  )
  .option('--delay <ms>', 'add this to each read from R2, as a cold location would see it', positiveInteger)
  .option('--peer <command>', 'time a translator that writes one line for each that it reads')
  .option('--train <path...>', 'a zh,en corpus for the build section (default: the shared ones)')
  .option('--methods <method...>', 'the methods that the ablation varies (default: all)')
  .addOption(jsonOption())
  .addHelpText('after', EXAMPLES)
  .parse()
  .opts<{
    model?: string;
    only?: string[];
    from?: string;
    sentences?: number;
    samples: number;
    delay?: number;
    peer?: string;
    train?: string[];
    methods?: string[];
    json?: boolean;
  }>();

try {
  await measure();
} catch (error) {
  if (!(error instanceof InputError || error instanceof ModelError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}

async function measure(): Promise<void> {
  const { model, sentences, from, only, delay: delayMs, methods: variants, json, ...settings } = options;
  const subject = { ...(await chooseSubject(model, sentences, from)), ...settings, delayMs, variants };
  const usual = Object.keys(SECTIONS).filter((name) => !ONLY_WHEN_NAMED.includes(name));
  const names = new Set(options.peer ? ['peer', ...(only ?? [])] : (only ?? usual));

  const rows: (Row & { section: string; holds?: boolean })[] = [];
  if (!json) console.log(TABLE_HEADER);
  for (const section of names) {
    const start = performance.now();
    for await (const row of SECTIONS[section](subject)) {
      if (json) rows.push({ section, ...row, holds: holds(row) });
      else console.log(formatRow(row));
    }
    console.error(`(${section} took ${Math.round((performance.now() - start) / 1000)} s)`);
  }
  if (json) printResult({ rows }, true);
}
