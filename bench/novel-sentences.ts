import { readAllPairs } from '../src/build/build.ts';
import { silentProgress } from '../src/build/progress.ts';
import { starterCorpus } from '../src/build/starter.ts';
import { mix } from '../src/core/hash.ts';

/**
 * Sentences that never repeat and that no model was trained on, with the words and the length of everyday ones.
 * Each is the first half of one line of the starter corpus and the second half of another.
 */
export async function novelSentences(from: string, to: string): Promise<Iterator<string, never>> {
  const { train, columns } = starterCorpus({ from, to });
  const pairs = await readAllPairs(train, { from, to, columns }, silentProgress);
  return splice(
    pairs.map(({ source }) => source),
    new Intl.Segmenter(from, { granularity: 'word' }),
  );
}

function* splice(lines: readonly string[], segmenter: Intl.Segmenter): Generator<string, never> {
  const seen = new Set(lines);
  const halvesOf = (draw: number): [string, string] => {
    const line = lines[(mix(mix(1, draw), 0) >>> 0) % lines.length];
    const { index } = segmenter.segment(line).containing(line.length >> 1)!;
    return [line.slice(0, index), line.slice(index)];
  };
  for (let draw = 0; ; draw += 2) {
    const sentence = halvesOf(draw)[0] + halvesOf(draw + 1)[1];
    if (seen.has(sentence)) continue;
    seen.add(sentence);
    yield sentence;
  }
}
