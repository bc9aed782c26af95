import { LONGEST_UNIT } from '../text/sentences.ts';
import { LONGEST_EXAMPLE, type Example } from './example.ts';
import { isLoose } from './rule-cutter.ts';

export const UNMATCHED = -1;

/** What lies between two runs of matching words, or beyond the outer ones. Either side may be empty. */
export interface Gap {
  start: number;
  end: number;
  exampleStart: number;
  exampleEnd: number;
}

const STRIDE = LONGEST_EXAMPLE + 1;
const MATCH_SCORE = 4;
const RUN_BONUS = 1;

/** Lines an example up with the input, so that the differences are parts that can be swapped. */
export class Matcher {
  /** For each input word, the example's word that matches it. */
  readonly matches = new Int16Array(LONGEST_UNIT);
  readonly #scores = new Int16Array((LONGEST_UNIT + 1) * STRIDE);

  /** The gaps in order. The first and the last are the outer ones, and only they can be empty on both sides. */
  match(words: Int32Array, example: Example): Gap[] {
    this.#alignWords(words, example);
    for (;;) {
      const gaps = this.#findGaps(words.length, example.source.length);
      if (!gaps.some((gap) => this.#widen(gap, example, words.length))) return gaps;
    }
  }

  /** The longest common subsequence, in as few runs as may be. */
  #alignWords(words: Int32Array, { source }: Example): void {
    const scores = this.#scores;
    const gain = (i: number, j: number): number => {
      const continues = i + 1 < words.length && j + 1 < source.length && words[i + 1] === source.words[j + 1];
      return scores[(i + 1) * STRIDE + j + 1] + MATCH_SCORE + (continues ? RUN_BONUS : 0);
    };
    scores.fill(0, words.length * STRIDE, words.length * STRIDE + source.length + 1);
    for (let i = words.length - 1; i >= 0; i--) {
      scores[i * STRIDE + source.length] = 0;
      for (let j = source.length - 1; j >= 0; j--) {
        const skipping = Math.max(scores[(i + 1) * STRIDE + j], scores[i * STRIDE + j + 1]);
        scores[i * STRIDE + j] = words[i] === source.words[j] ? Math.max(skipping, gain(i, j)) : skipping;
      }
    }
    this.matches.fill(UNMATCHED);
    for (let i = 0, j = 0; i < words.length && j < source.length;) {
      if (words[i] === source.words[j] && scores[i * STRIDE + j] === gain(i, j)) this.matches[i++] = j++;
      else if (scores[i * STRIDE + j] === scores[(i + 1) * STRIDE + j]) i++;
      else j++;
    }
  }

  #findGaps(length: number, exampleLength: number): Gap[] {
    const gaps: Gap[] = [];
    let start = 0;
    let exampleStart = 0;
    for (let end = 0; end <= length; end++) {
      const exampleEnd = end < length ? this.matches[end] : exampleLength;
      if (exampleEnd === UNMATCHED) continue;
      if (end > start || exampleEnd > exampleStart || end === 0 || end === length) {
        gaps.push({ start, end, exampleStart, exampleEnd });
      }
      start = end + 1;
      exampleStart = exampleEnd + 1;
    }
    return gaps;
  }

  /** If the gap's translation cannot be taken out by itself, gives up a neighbouring match and says so. */
  #widen(gap: Gap, example: Example, length: number): boolean {
    const { exampleStart, exampleEnd } = gap;
    if (exampleStart === exampleEnd || example.project(exampleStart, exampleEnd)) return false;
    if (gap.start === gap.end && isUntranslated(gap, example)) return false;
    let crossesLeft = example.targetEnd === 0;
    for (let position = example.targetStart; position < example.targetEnd; position++) {
      crossesLeft ||= example.target.linkStarts[position] < exampleStart;
    }
    const neighbour = (crossesLeft || gap.end === length) && gap.start > 0 ? gap.start - 1 : gap.end;
    if (neighbour === length) return false;
    this.matches[neighbour] = UNMATCHED;
    return true;
  }
}

/** Whether the example's side of the gap is only function words that nothing translates. */
export function isUntranslated(gap: Gap, example: Example): boolean {
  for (let word = gap.exampleStart; word < gap.exampleEnd; word++)
    if (!isLoose(example.source, word)) return false;
  return true;
}
