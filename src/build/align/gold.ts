import { InputError } from '../../core/errors.ts';
import { readLines } from '../corpus/lines.ts';

/** A pair whose links are known. Links are keyed by `linkKey`. */
export interface GoldPair {
  tokens: [string[], string[]];
  sure: Set<number>;
  /** Links that are neither required nor wrong, and the sure ones too. */
  possible: Set<number>;
}

/** From 0 to 100. */
export interface AlignmentScores {
  precision: number;
  recall: number;
  aer: number;
}

const LINK = /^(\d+)([-p])(\d+)$/;

export function linkKey(first: number, second: number): number {
  return first * 2 ** 24 + second;
}

/** Reads lines of tokens, tokens and links (`i-j` sure, `ipj` possible). `swapped` exchanges the two sides. */
export async function readGold(file: string, swapped: boolean): Promise<GoldPair[]> {
  const pairs: GoldPair[] = [];
  let lineNumber = 0;
  for await (const line of readLines(file)) {
    const where = `${file}:${++lineNumber}`;
    if (line.trim() === '') continue;
    const columns = line.split('\t').map((column) => column.split(' ').filter(Boolean));
    if (columns.length !== 3)
      throw new InputError(`${where}: expected 3 columns (tokens, tokens, links), found ${columns.length}`);
    const [left, right, links] = columns;
    const pair: GoldPair = {
      tokens: swapped ? [right, left] : [left, right],
      sure: new Set(),
      possible: new Set(),
    };
    for (const link of links) {
      const [, i, kind, j] = LINK.exec(link) ?? [];
      if (!kind) throw new InputError(`${where}: "${link}" is not a link such as 0-1 or 0p1`);
      if (+i >= left.length || +j >= right.length)
        throw new InputError(`${where}: the link ${link} is past the last token; links count from 0`);
      const key = swapped ? linkKey(+j, +i) : linkKey(+i, +j);
      pair.possible.add(key);
      if (kind === '-') pair.sure.add(key);
    }
    pairs.push(pair);
  }
  if (!pairs.some(({ sure }) => sure.size > 0)) throw new InputError(`${file} has no sure links`);
  return pairs;
}

/** The alignment error rate of Och and Ney (2003), with its precision and recall. */
export function scoreLinks(
  gold: readonly GoldPair[],
  found: readonly ReadonlySet<number>[],
): AlignmentScores {
  let [proposed, required, sureHits, possibleHits] = [0, 0, 0, 0];
  gold.forEach(({ sure, possible }, index) => {
    proposed += found[index].size;
    required += sure.size;
    for (const link of found[index]) {
      sureHits += Number(sure.has(link));
      possibleHits += Number(possible.has(link));
    }
  });
  const percent = (part: number, whole: number): number => Math.round((1e4 * part) / (whole || 1)) / 100;
  return {
    precision: percent(possibleHits, proposed),
    recall: percent(sureHits, required),
    aer: percent(proposed + required - sureHits - possibleHits, proposed + required),
  };
}
