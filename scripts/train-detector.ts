// Rewrites each language's spelling.ts, and the tables of the languages that detection must not take for them:
// `node scripts/train-detector.ts wordfreq/wordfreq/data`, in a clone of https://github.com/rspeer/wordfreq.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Command } from 'commander';
import { unpack } from 'msgpackr';
import { packagePath } from '../src/build/paths.ts';
import { LANGUAGES } from '../src/core/lang/index.ts';
import {
  featuresOf,
  type ScriptName,
  WEIGHT_CODE,
  WORD_FEATURES,
  wordsIn,
} from '../src/core/lang/spelling.ts';
import { toTraditional } from '../src/core/lang/zh/traditional.ts';

/** The near neighbours have a table each, and the rest share two. */
const OTHER_LATIN = ['pt', 'it', 'fr', 'ca', 'de nl sv da nb', 'ro pl cs sh tr id vi fi hu'];
/** Sizes are primes, so that every bit of a hash counts. A Han word has few features, which must each move further. */
const SCHEDULES: Record<ScriptName, { size: number; epochs: number; rate: number }> = {
  Latin: { size: 24_571, epochs: 5, rate: 0.2 },
  Han: { size: 24_571, epochs: 20, rate: 0.6 },
};
/** A word weighs its frequency to this power, so that rare words teach the runs of letters. */
const FLATTENING = 0.45;
/** A common word is often a whole text, so it is learnt by heart: its own features move so many times faster. */
const COMMON = { frequency: 3e-5, haste: 5 };
const RESPELT_SHARE = 0.25;
/** Of a word in its group of languages. */
const LEAST_FREQUENCY = 8e-7;
const HEADER =
  "// Written by scripts/train-detector.ts from wordfreq's data, under CC BY-SA 4.0: see NOTICE.\n";

const [folder] = new Command()
  .description('Train the tables that tell languages apart')
  .argument('<folder>', "wordfreq's data")
  .parse().args;

/** Each word with its frequency. The file has a list of words for each centibel below 1. */
function readFrequencies(code: string): (readonly [string, number])[] {
  const [, ...bins] = unpack(
    gunzipSync(readFileSync(join(folder, `small_${code}.msgpack.gz`))),
  ) as string[][];
  return bins.flatMap((words, centibels) => words.map((word) => [word, 10 ** (-centibels / 100)] as const));
}

/** The other way in which people write a word: in Traditional characters, or without its accents. */
function respell(word: string, code: string, script: ScriptName): string {
  if (code === 'zh') return toTraditional(word);
  return script === 'Latin' ? word.normalize('NFD').replace(/\p{M}/gu, '') : word;
}

/** Each word's frequency in each group of languages. */
function countWords(groups: readonly string[][], script: ScriptName): Map<string, Float64Array> {
  const counts = new Map<string, Float64Array>();
  for (const [group, codes] of groups.entries()) {
    for (const code of codes) {
      for (const [listed, frequency] of readFrequencies(code)) {
        if (frequency / codes.length < LEAST_FREQUENCY) break;
        const add = (form: string, share: number): void => {
          for (const word of wordsIn(form, script)) {
            if (!counts.has(word)) counts.set(word, new Float64Array(groups.length));
            counts.get(word)![group] += (share * frequency) / codes.length;
          }
        };
        add(listed, 1 - RESPELT_SHARE);
        add(respell(listed, code, script), RESPELT_SHARE);
      }
    }
  }
  return counts;
}

/** Logistic regression from a word to its languages' shares of it, by AdaGrad. */
function train(groups: readonly string[][], script: ScriptName): string[] {
  const { size, epochs, rate } = SCHEDULES[script];
  const examples = Array.from(countWords(groups, script), ([word, counts]) => {
    const total = counts.reduce((sum, count) => sum + count);
    const features = featuresOf(word, script);
    return {
      // The lists go by language and frequency, and this shuffles them.
      order: features.reduce((all, feature) => all ^ feature),
      slots: Int32Array.from(features, (feature) => feature % size),
      shares: counts.map((count) => count / total),
      haste: script === 'Latin' && total > COMMON.frequency ? COMMON.haste : 1,
      weight: (1e6 * total) ** FLATTENING,
    };
  }).sort((a, b) => a.order - b.order);
  const width = groups.length;
  const weights = new Float32Array(size * width);
  const squares = new Float32Array(size * width).fill(1);
  const odds = new Float64Array(width);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { slots, shares, haste, weight } of examples) {
      let total = 0;
      for (let group = 0; group < width; group++) {
        let score = 0;
        for (const slot of slots) score += weights[slot * width + group];
        total += odds[group] = Math.exp(score);
      }
      for (let group = 0; group < width; group++) {
        const gradient = weight * (shares[group] - odds[group] / total);
        for (let i = 0; i < slots.length; i++) {
          const at = slots[i] * width + group;
          const step = i < WORD_FEATURES ? haste * rate : rate;
          weights[at] += (step * gradient) / Math.sqrt((squares[at] += gradient * gradient));
        }
      }
    }
  }
  return groups.map((_, group) =>
    JSON.stringify(
      Array.from({ length: size }, (_slot, slot) => encode(weights[slot * width + group])).join(''),
    ),
  );
}

function encode(weight: number): string {
  const { zero, reach, nats } = WEIGHT_CODE;
  return String.fromCharCode(zero + Math.max(-reach, Math.min(reach, Math.round(weight / nats))));
}

function write(path: string, declaration: string): void {
  writeFileSync(packagePath(`src/core/lang/${path}`), `${HEADER}${declaration};\n`);
}

for (const [script, languages] of Map.groupBy(LANGUAGES, ({ signs }) => signs.script)) {
  const own = languages.map(({ code }) => code);
  const others = (script === 'Latin' ? OTHER_LATIN : [])
    .map((group) => group.split(' ').filter((code) => !own.includes(code)))
    .filter((group) => group.length > 0);
  const tables = train([...own.map((code) => [code]), ...others], script);
  own.forEach((code, at) => write(`${code}/spelling.ts`, `export const SPELLING: string = ${tables[at]}`));
  if (others.length > 0) {
    const list = tables.slice(own.length).join(',\n');
    write('other-spellings.ts', `export const OTHER_SPELLINGS: readonly string[] = [\n${list},\n]`);
  }
}
