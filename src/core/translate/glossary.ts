import type { Language } from '../lang/language.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { SPAN_MARK } from '../text/protected-spans.ts';
import { compose, TermIndex, tidy } from './term-index.ts';
import { TermSearch } from './term-search.ts';

/** A term where it stands in a text. */
export interface Term {
  start: number;
  end: number;
  translation: string;
  /** Whether the text has the plural of what the glossary lists. */
  isPlural?: boolean;
}

export type GlossaryEntry = readonly [term: string, translation: string];

/** The objects around the arrays. */
const OVERHEAD_BYTES = 1024;

/** Terms and the translations that they must get. Make it once and use it for any number of texts. */
export class Glossary {
  readonly size: number;
  /** An estimate of its memory, once it is in use. */
  readonly byteLength: number;
  /** Each term and then its translation. */
  readonly #text: string;
  readonly #offsets: Uint32Array;
  /** Made on first use, since the analyser says which characters are variants of others. */
  readonly #indexes = new WeakMap<Analyser, TermIndex>();

  /** Of two entries for one term, the first counts. */
  constructor(entries: Iterable<GlossaryEntry>) {
    const terms = new Set<string>();
    const parts: string[] = [];
    let termUnits = 0;
    for (const [written, translation] of entries) {
      const term = compose(tidy(written));
      if (term === '' || term.includes(SPAN_MARK) || terms.has(term)) continue;
      terms.add(term);
      parts.push(term, tidy(translation));
      termUnits += term.length;
    }
    this.size = terms.size;
    this.#text = parts.join('');
    this.#offsets = new Uint32Array(parts.length + 1);
    parts.forEach((part, index) => (this.#offsets[index + 1] = this.#offsets[index] + part.length));
    const indexBytes = TermIndex.byteLength(this.size, termUnits);
    this.byteLength = OVERHEAD_BYTES + 2 * this.#text.length + this.#offsets.byteLength + indexBytes;
  }

  entry(number: number): GlossaryEntry {
    return [this.#part(2 * number), this.#part(2 * number + 1)];
  }

  indexFor(analyser: Analyser): TermIndex {
    let index = this.#indexes.get(analyser);
    if (!index) {
      const terms = Array.from({ length: this.size }, (_, number) => this.#part(2 * number));
      this.#indexes.set(analyser, (index = new TermIndex(terms, analyser)));
    }
    return index;
  }

  #part(number: number): string {
    return this.#text.slice(this.#offsets[number], this.#offsets[number + 1]);
  }
}

/**
 * In order. Of two that overlap the longer wins, and then the one of the earlier glossary. None cuts a word, a
 * number or a URL. The time depends on the text and on the longest term, not on how many there are.
 */
export function findTerms(
  glossaries: readonly Glossary[],
  line: string,
  { source, analyser }: { source: Language; analyser: Analyser },
): Term[] {
  if (glossaries.length === 0) return [];
  const search = new TermSearch(line, analyser, source.inflection);
  const isTaken = new Uint8Array(line.length);
  return glossaries
    .flatMap((glossary) => search.matchesOf(glossary))
    .sort((a, b) => b.end - b.start - (a.end - a.start) || Number(a.isInflected) - Number(b.isInflected))
    .filter(({ start, end }) => !isTaken[start] && !isTaken[end - 1] && isTaken.fill(1, start, end))
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, translation, isPlural }) => ({ start, end, translation, isPlural }));
}
