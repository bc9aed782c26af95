// How often detection is right, by the length of the text.
// Usage: node bin/run.js bench/detection.ts [--set dev] [FILE…], where each file has lines in a language that we lack.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/build/paths.ts';
import { detectLanguage, NO_LANGUAGE, UNDETERMINED } from '../src/core/lang/detect.ts';
import { toTraditional } from '../src/core/lang/zh/traditional.ts';

const LENGTHS = [1, 2, 4];

const { values, positionals } = parseArgs({
  options: { set: { type: 'string', default: 'test' } },
  allowPositionals: true,
});
const linesOf = (path: string): string[] => readFileSync(path, 'utf8').trimEnd().split('\n');
const column = (folder: string, at: number): string[] =>
  linesOf(packagePath(`../shared/data/${folder}/${values.set}.tsv`)).map((line) => line.split('\t')[at]);

const [chinese, japanese, spanish] = [column('zh-en/everyday', 0), column('ja-en', 0), column('en-es', 1)];
const trials: [label: string, language: string, lines: string[]][] = [
  ['English', 'en', column('en-es', 0)],
  ['English, software', 'en', column('zh-en/software', 1)],
  ['Spanish', 'es', spanish],
  ['Spanish, no accents', 'es', spanish.map((line) => line.normalize('NFD').replace(/[\p{M}¿¡]/gu, ''))],
  ['Chinese', 'zh', chinese],
  ['Chinese, Traditional', 'zh', chinese.map(toTraditional)],
  ['Japanese', 'ja', japanese],
  ['Japanese, kanji only', 'ja', japanese.flatMap((line) => line.match(/\p{sc=Han}{2,}/gu) ?? [])],
  ...positionals.map((file): [string, string, string[]] => [basename(file), UNDETERMINED, linesOf(file)]),
];

/** So many words from a place that varies with the line. Two unspaced characters count as a word. */
function cut(line: string, words: number, index: number, language: string): string[] {
  const isSpaced = language !== 'zh' && language !== 'ja';
  const units = line.match(isSpaced ? /[\p{L}']+/gu : /\p{L}/gu) ?? [];
  const length = isSpaced ? words : 2 * words;
  if (units.length < length) return [];
  const start = index % (units.length - length + 1);
  return [units.slice(start, start + length).join(isSpaced ? ' ' : '')];
}

const table: Record<string, Record<string, string>> = {};
for (const [label, language, lines] of trials) {
  const row: Record<string, string> = (table[label] = {});
  for (const words of [...LENGTHS, undefined]) {
    const texts = words ? lines.flatMap((line, index) => cut(line, words, index, language)) : lines;
    const found = (await Promise.all(texts.map((text) => detectLanguage(text))))
      .map((detection) => detection.language)
      .filter((code) => code !== NO_LANGUAGE);
    const share = (code: string): string =>
      ((100 * found.filter((each) => each === code).length) / found.length).toFixed(1);
    if (found.length >= 20) row[words ? `${words} words` : 'whole'] = share(language);
    if (!words && language === UNDETERMINED) row['whole, as Spanish'] = share('es');
  }
}
console.table(table);
