import { mix } from '../hash.ts';
import type { Inflection } from '../lang/inflection.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { findProtectedSpans } from '../text/protected-spans.ts';
import type { Glossary, GlossaryEntry, Term } from './glossary.ts';
import { compose, DECOMPOSED, foldUnit, SPACE, tidy } from './term-index.ts';

interface Match extends Term {
  isInflected: boolean;
}

const SPACED_WORD = /[\p{LC}\p{M}\d_]+/gu;
const LONGEST_INFLECTED = 33;
/** Each one doubles the ways to read a phrase. */
const MOST_INFLECTED = 4;
/** Stands for a mark that was folded into the letter before it. */
const COMPOSED = -1;

/** A stretch of the line, read up to `at` as the beginning of a term. */
interface Reading {
  start: number;
  at: number;
  hash: number;
  /** The text before `written`, with base forms in place of inflected words. */
  bases: string;
  /** From where the line is read as it is written. */
  written: number;
  inflectedWords: number;
  /** Whether the last inflected word is a verb. */
  isVerb: boolean;
}

/** One line, prepared for finding the terms of any glossary in it. */
export class TermSearch {
  readonly #line: string;
  readonly #analyser: Analyser;
  readonly #folded: number[] = [];
  /** 1 where a term can neither start nor end: within a word, a number or a URL. */
  readonly #isInside: Uint8Array;
  readonly #inflection: Inflection | undefined;
  /** The words that may be inflected, by where they start. */
  readonly #inflected = new Map<number, { end: number; singulars: string[]; verbs: string[] }>();

  constructor(line: string, analyser: Analyser, inflection: Inflection | undefined) {
    this.#inflection = inflection;
    this.#line = line;
    this.#analyser = analyser;
    for (let at = 0; at < line.length; at++) this.#folded.push(foldUnit(line.charCodeAt(at), analyser));
    this.#isInside = new Uint8Array(line.length + 1);
    for (const { 0: pair, index } of line.matchAll(DECOMPOSED)) {
      const letter = compose(pair);
      if (letter.length > 1) continue;
      this.#folded[index] = foldUnit(letter.charCodeAt(0), analyser);
      this.#folded[index + 1] = COMPOSED;
      this.#isInside[index + 1] = 1;
    }
    for (const { start, end } of findProtectedSpans(line)) this.#isInside.fill(1, start + 1, end);
    for (const { 0: word, index } of line.matchAll(SPACED_WORD)) {
      const end = index + word.length;
      // "can" is no whole word in "can't".
      this.#isInside.fill(1, index + 1, end + Number(/^n['’]t\b/i.test(line.slice(end - 1, end + 3))));
      if (!inflection || word.length > LONGEST_INFLECTED) continue;
      const [singulars, verbs] = [
        inflection.singularsOf(compose(word)),
        inflection.infinitivesOf?.(word) ?? [],
      ];
      if (singulars.length + verbs.length > 0) this.#inflected.set(index, { end, singulars, verbs });
    }
  }

  /** They may overlap. */
  matchesOf(glossary: Glossary): Match[] {
    const matches: Match[] = [];
    for (let start = 0; start < this.#line.length; start++) {
      if (this.#folded[start] === SPACE || this.#isInside[start]) continue;
      const reading = {
        start,
        at: start,
        hash: 0,
        bases: '',
        written: start,
        inflectedWords: 0,
        isVerb: false,
      };
      this.#readOn(reading, glossary, matches);
    }
    return matches;
  }

  #readOn(reading: Reading, glossary: Glossary, matches: Match[]): void {
    const folded = this.#folded;
    const index = glossary.indexFor(this.#analyser);
    while (reading.at < folded.length) {
      const { at } = reading;
      if (folded[at] !== SPACE || folded[at - 1] !== SPACE) {
        if (this.#inflected.has(at) && !this.#isInside[at]) this.#readBases(reading, glossary, matches);
        if (folded[at] !== COMPOSED) reading.hash = mix(reading.hash, folded[at]);
        if (!index.mayBeginTerm(reading.hash)) return;
        const match = this.#lookUp(reading, at + 1, glossary);
        if (match) matches.push(match);
      }
      reading.at++;
    }
  }

  /** Tries each base form of the next word in its place. */
  #readBases(reading: Reading, glossary: Glossary, matches: Match[]): void {
    const { at: start, inflectedWords } = reading;
    const { end, singulars, verbs } = this.#inflected.get(start)!;
    const inflection = this.#inflection!;
    for (const base of [...singulars, ...verbs]) {
      const hash = this.#extend(reading.hash, base);
      if (!glossary.indexFor(this.#analyser).mayBeginTerm(hash)) continue;
      const bases = reading.bases + this.#line.slice(reading.written, start) + base;
      const isVerb = verbs.includes(base);
      const next = {
        ...reading,
        at: end,
        hash,
        bases,
        written: end,
        inflectedWords: inflectedWords + 1,
        isVerb,
      };
      const match = this.#lookUp(next, end, glossary);
      if (match && (!isVerb || inflection.isFormOfVerb?.(base, this.#line, { start, end }, this.#analyser)))
        matches.push(match);
      if (inflection.inflectsEveryWord && next.inflectedWords < MOST_INFLECTED)
        this.#readOn(next, glossary, matches);
    }
  }

  #lookUp(reading: Reading, end: number, glossary: Glossary): Match | undefined {
    const numbers = this.#isInside[end]
      ? undefined
      : glossary.indexFor(this.#analyser).entriesWith(reading.hash);
    if (!numbers) return undefined;
    const { start, bases, written, inflectedWords, isVerb } = reading;
    const entries = numbers.map((number) => glossary.entry(number));
    const entry = this.#choose(entries, compose(tidy(bases + this.#line.slice(written, end))));
    if (!entry) return undefined;
    const translation = entry[0] === compose(entry[1]) ? tidy(this.#line.slice(start, end)) : entry[1];
    const isInflected = inflectedWords > 0;
    return { start, end, translation, isInflected, isPlural: isInflected && !isVerb };
  }

  #extend(hash: number, text: string): number {
    for (let at = 0; at < text.length; at++) hash = mix(hash, foldUnit(text.charCodeAt(at), this.#analyser));
    return hash;
  }

  #choose(entries: readonly GlossaryEntry[], written: string): GlossaryEntry | undefined {
    const isAlike = (term: string): boolean => {
      for (let at = 0; at < term.length; at++) {
        const [own, other] = [term.charCodeAt(at), written.charCodeAt(at)];
        if (foldUnit(own, this.#analyser) !== foldUnit(other, this.#analyser)) return false;
      }
      return true;
    };
    return (
      entries.find(([term]) => term === written) ??
      entries.find(([term]) => term.length === written.length && isAlike(term) && mayDiffer(term, written))
    );
  }
}

/** One word with capitals is a name, and another word without them: Apple, IT. */
function mayDiffer(term: string, written: string): boolean {
  const isName = !term.includes(' ') && term !== term.toLowerCase();
  return !isName || written === written.toUpperCase() || written.normalize('NFKC') === term;
}
