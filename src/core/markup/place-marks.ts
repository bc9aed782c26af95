// Decides where a passage's tags go among the words of its translation.
import { SPAN_MARK } from '../text/protected-spans.ts';
import { firstIndex } from '../translate/first-index.ts';
import type { PlacedWord, Range, Wording } from '../translate/passage.ts';

/** An element, which covers a range of the passage's text, or a leaf, which stands at an empty one. */
export interface Mark {
  kind: 'element' | 'break' | 'aside' | 'opening' | 'closing';
  range: Range;
}

/** From the word at `first` to before the one at `end`. */
export interface Placement<Placed> {
  mark: Placed;
  first: number;
  end: number;
}

/** What an element gains by covering a word. Code or a picture must not enter or leave a link. */
const GAIN = { own: 2, other: -0.75, unlinked: -0.01, atom: 100 };
/** The links of function words are the least sure, and the least matters where they go. */
const FUNCTION_WORD_SHARE = 0.2;
/** How far an element whose words have no translation looks for another. */
const REACH = 4;
const LETTER = /[\p{L}\p{N}]/u;
const SPACED_PAIR = /^[\p{LC}\d'’]{2}$/u;

export class MarkPlacer {
  readonly #text: string;
  readonly #words: readonly PlacedWord[];
  /** The positions of the words that have a source, in their own order and in that of their sources. */
  readonly #linked: number[];
  readonly #bySource: number[];

  constructor({ text, words }: Wording) {
    this.#text = text;
    this.#words = words;
    this.#linked = [...words.keys()].filter((at) => words[at].source);
    this.#bySource = this.#linked.toSorted((a, b) => words[a].source![0] - words[b].source![0]);
  }

  /** Places siblings within their parent's words, so that none overlaps another. The result is in output order. */
  place<Placed extends Mark>(marks: readonly Placed[], [low, high]: Range): Placement<Placed>[] {
    const owners = new Map<number, Placement<Placed>>();
    const isFree = (at: number): boolean => at >= low && at < high && !owners.has(at);
    const elements = marks
      .filter(({ kind }) => kind === 'element')
      .map((mark) => ({ mark, own: this.#wordsOf(mark.range) }));
    // Those with the fewest words choose first, lest a larger one take them all. Those with none choose last.
    const turn = ({ own }: { own: number[] }): number => own.length || this.#words.length + 1;
    const placements = elements
      .sort((a, b) => turn(a) - turn(b))
      .map(({ mark, own }) => {
        let [first, end] =
          this.#bestRun(mark.range, own.filter(isFree), isFree) ?? this.#nearestWord(mark.range, isFree);
        while (first < end && isFree(first - 1) && this.#continuesWord(first)) first--;
        while (first < end && isFree(end) && this.#continuesWord(end)) end++;
        const placement = { mark, first, end };
        for (let at = first; at < end; at++) owners.set(at, placement);
        return placement;
      });

    const outside = (wanted: number): number => {
      const at = Math.max(low, Math.min(high, wanted));
      const owner = owners.get(at);
      return owner && owner.first < at ? owner.end : at;
    };
    for (const placement of placements)
      if (placement.first === placement.end) placement.first = placement.end = outside(placement.first);

    // Leaves keep their order, and each stays between words where it can.
    let previous = low;
    let lastBreak = low;
    const leaves = marks
      .filter(({ kind }) => kind !== 'element')
      .map((mark) => {
        const isBreak = mark.kind === 'break';
        const wanted = Math.min(high - 1, this.#positionOf(mark.range[0]));
        const isLast = mark.kind !== 'opening' && !isBreak && this.#positionOf(mark.range[0]) >= high;
        let at = isLast ? high : Math.max(wanted, previous, isBreak ? lastBreak + 1 : low + 1);
        while (at < high && (isBreak ? !this.#mayStartLine(at) : this.#continuesWord(at))) at++;
        previous = outside(at);
        if (isBreak) lastBreak = previous;
        return { mark, first: previous, end: previous };
      });
    return [...leaves, ...placements].sort((a, b) => a.first - b.first || a.end - b.end);
  }

  /** The positions of the words whose sources overlap a range. */
  #wordsOf([start, end]: Range): number[] {
    const from = firstIndex(this.#bySource, (at) => this.#words[at].source![1] > start);
    return this.#bySource.slice(from, this.#countBefore(end));
  }

  #countBefore(offset: number): number {
    return firstIndex(this.#bySource, (at) => this.#words[at].source![0] >= offset);
  }

  /** The run of free words with the greatest gain. */
  #bestRun(range: Range, own: readonly number[], isFree: (at: number) => boolean): Range | undefined {
    if (own.length === 0) return undefined;
    const inWholeSentence = (at: number): boolean => {
      const { sentence } = this.#words[at];
      return sentence[0] >= range[0] && sentence[1] <= range[1];
    };
    let from = own.reduce((a, b) => Math.min(a, b));
    let to = own.reduce((a, b) => Math.max(a, b));
    while (isFree(from - 1) && inWholeSentence(from - 1)) from--;
    while (isFree(to + 1) && inWholeSentence(to + 1)) to++;

    const isOwn = new Set(own);
    let best: Range | undefined;
    let bestGain = 0;
    for (let at = from, first = from, gain = 0; at <= to; at++) {
      gain += isFree(at) ? this.#gainOf(at, isOwn.has(at) || inWholeSentence(at)) : -Infinity;
      if (gain > bestGain) [best, bestGain] = [[first, at + 1], gain];
      if (gain <= 0) [first, gain] = [at + 1, 0];
    }
    return best;
  }

  #gainOf(at: number, isOwn: boolean): number {
    if (this.#textOf(at).includes(SPAN_MARK)) return isOwn ? GAIN.atom : -GAIN.atom;
    const { source, isFunctionWord } = this.#words[at];
    const gain = isOwn ? GAIN.own : source ? GAIN.other : GAIN.unlinked;
    return isFunctionWord ? gain * FUNCTION_WORD_SHARE : gain;
  }

  /** For words that the translation merged with a neighbour or left out: "train" in 火车站. Empty if none is free. */
  #nearestWord(range: Range, isFree: (at: number) => boolean): Range {
    const next = this.#countBefore(range[0]);
    const neighbours = [this.#bySource[next], this.#bySource[next - 1]].filter((at) => at !== undefined);
    const distance = (at: number): number => {
      const { source, sentence } = this.#words[at];
      const isElsewhere =
        sentence[1] <= range[0] || sentence[0] >= range[1] || !LETTER.test(this.#textOf(at));
      return Math.max(source![0] - range[1], range[0] - source![1]) + (isElsewhere ? this.#text.length : 0);
    };
    const centre = neighbours.sort((a, b) => distance(a) - distance(b))[0] ?? 0;
    const cost = (at: number): number => Math.abs(at - centre) + (this.#words[at].source ? 1.5 : 0);
    const [nearest] = Array.from({ length: 2 * REACH + 1 }, (_, step) => centre - REACH + step)
      .filter((at) => isFree(at) && LETTER.test(this.#textOf(at)))
      .sort((a, b) => cost(a) - cost(b));
    return nearest === undefined ? [centre, centre] : [nearest, nearest + 1];
  }

  /** Has as many linked words before it as the offset has. That is exact between sentences, and fair within one. */
  #positionOf(offset: number): number {
    let at = (this.#linked[this.#countBefore(offset) - 1] ?? -1) + 1;
    while (at < this.#words.length && this.#words[at].sentence[1] <= offset) at++;
    return at;
  }

  /** As n't does. Copied text is cut only where the document itself had a tag. */
  #continuesWord(at: number): boolean {
    const [before, word] = [this.#words[at - 1], this.#words[at]];
    if (before?.end !== word.start || (before.verbatim && word.verbatim)) return false;
    return SPACED_PAIR.test(this.#text.slice(word.start - 1, word.start + 1));
  }

  #mayStartLine(at: number): boolean {
    const { start, sentence } = this.#words[at];
    if (this.#words[at - 1].sentence !== sentence) return true;
    return /^(?:\s|[\p{sc=Han}，。？！；：、”）][\p{L}\p{N}“（\uFFFC]|[\p{L}\p{N}\uFFFC]\p{sc=Han})/u.test(
      this.#text.slice(start - 1, start + 1),
    );
  }

  #textOf(at: number): string {
    return this.#text.slice(this.#words[at].start, this.#words[at].end);
  }
}
