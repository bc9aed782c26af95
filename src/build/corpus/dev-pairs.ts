// Keeps the pairs that a build is tuned on out of its training.
import { Random } from '../../core/random.ts';
import { isSyntheticLine } from '../synthetic/synthetic-files.ts';
import type { DevPair } from '../tune/candidate-lists.ts';
import { sidesFrom, type Corpus } from './corpus.ts';
import type { Pair, SkipReport } from './read-pairs.ts';

const MOST_HELD_OUT = 1000;
const HELD_OUT_SHARE = 0.1;
/** Tuning on fewer pairs than this does worse than the starting weights. */
export const FEWEST_DEV_PAIRS = 100;

export function textsOf(pairs: readonly DevPair[]): Set<string> {
  return new Set(pairs.flatMap(({ source, target }) => [comparable(source), comparable(target)]));
}

/** Drops the pairs that share a side with one of the dev set. */
export async function* dropMatching(
  pairs: AsyncIterable<Pair> | Iterable<Pair>,
  dev: readonly DevPair[],
  skipped: SkipReport,
): AsyncIterable<Pair> {
  const texts = textsOf(dev);
  for await (const pair of pairs) {
    const matches =
      texts.size > 0 && (texts.has(comparable(pair.source)) || texts.has(comparable(pair.target)));
    if (matches) skipped.add('also in the dev set', pair.file, pair.line);
    else yield pair;
  }
}

/** A line's copies go with it, or tuning would learn to trust long rules too much. */
export function holdOutLines(corpus: Corpus): void {
  const { sides, heldOut } = corpus;
  const [{ lines }] = sides;
  const distinct = [...new Set(lines.filter((_, line) => !isSyntheticLine(corpus, line)))];
  const count = Math.min(MOST_HELD_OUT, Math.floor(distinct.length * HELD_OUT_SHARE));
  if (count < FEWEST_DEV_PAIRS) return;
  new Random(1).shuffle(distinct);
  const chosen = new Set(distinct.slice(0, count));
  lines.forEach((text, line) => (heldOut[line] = Number(chosen.has(text))));
  // Corpora of different pairs often share sentences. A synthetic copy is set aside too, but is never tuned on.
  const texts = new Set(
    sides.flatMap((side) => side.lines.filter((_, line) => heldOut[line]).map(comparable)),
  );
  for (const line of heldOut.keys())
    if (isSyntheticLine(corpus, line))
      heldOut[line] = Number(sides.some((side) => texts.has(comparable(side.lines[line]))));
}

export function listHeldOut(corpus: Corpus, from: string): DevPair[] {
  const { heldOut } = corpus;
  const [source, target] = sidesFrom(corpus, from);
  const lines = Array.from(heldOut.keys()).filter((line) => heldOut[line] && !isSyntheticLine(corpus, line));
  const distinct = new Map(lines.map((line) => [source.lines[line], target.lines[line]]));
  return Array.from(distinct, ([text, translation]) => ({ source: text, target: translation }));
}

/** Text without the differences that do not make it another sentence. */
export function comparable(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '');
}
