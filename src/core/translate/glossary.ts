import type { Analyser } from '../syntax/analyser.ts';
import { findProtectedSpans, SPAN_MARK } from '../text/protected-spans.ts';

/** A term where it stands in a text. */
export interface Term {
  start: number;
  end: number;
  translation: string;
}

/** Case, width, script and the kind of apostrophe or space make no difference to the way through the trie. */
interface TrieNode {
  next: Map<string, TrieNode>;
  /** The terms that end here, as they were written, with their translations. */
  entries?: Map<string, string>;
}

const SPACED_LETTER = /[\p{LC}\p{M}\d_]/u;
const SPACE = /\s/;
/** Normalising removes it, so it keeps the offsets of a line without adding a word or a space. */
const FILLER = '\u2060';

/** Finds terms in time that depends on the text and on the longest term, not on how many there are. */
export class Glossary {
  readonly #root: TrieNode = { next: new Map() };
  readonly #analyser: Analyser;

  constructor(entries: Readonly<Record<string, string>>, analyser: Analyser) {
    this.#analyser = analyser;
    for (const [written, translation] of Object.entries(entries)) {
      const term = tidy(written);
      if (term === '' || term.includes(SPAN_MARK)) continue;
      let node = this.#root;
      for (let at = 0; at < term.length; at++) {
        const key = this.#fold(term[at]);
        if (!node.next.has(key)) node.next.set(key, { next: new Map() });
        node = node.next.get(key)!;
      }
      (node.entries ??= new Map()).set(term, tidy(translation));
    }
  }

  /** In order. Of two that overlap, the longer wins. None cuts a word, a number or a URL. */
  find(line: string): Term[] {
    const isInside = new Uint8Array(line.length + 1);
    for (const { start, end } of findProtectedSpans(line)) isInside.fill(1, start + 1, end);
    const isEdge = (at: number): boolean =>
      !isInside[at] && !(SPACED_LETTER.test(line[at - 1] ?? '') && SPACED_LETTER.test(line[at] ?? ''));

    const found: Term[] = [];
    for (let start = 0; start < line.length; start++) {
      let node = isEdge(start) ? this.#root : undefined;
      for (let end = start + 1; node && end <= line.length; end++) {
        if (end > start + 1 && SPACE.test(line[end - 1]) && SPACE.test(line[end - 2])) continue;
        node = node.next.get(this.#fold(line[end - 1]));
        // "can" is no whole word in "can't".
        if (!node?.entries || !isEdge(end) || /^n['’]t\b/i.test(line.slice(end - 1, end + 3))) continue;
        const translation = translationOf(tidy(line.slice(start, end)), node.entries);
        if (translation !== undefined) found.push({ start, end, translation });
      }
    }
    const isTaken = new Uint8Array(line.length);
    return found
      .sort((a, b) => b.end - b.start - (a.end - a.start))
      .filter(({ start, end }) => !isTaken[start] && !isTaken[end - 1] && isTaken.fill(1, start, end))
      .sort((a, b) => a.start - b.start);
  }

  #fold(unit: string): string {
    if (SPACE.test(unit)) return ' ';
    if (unit === '’') return "'";
    return this.#analyser.variant(unit)?.standard ?? unit.normalize('NFKC').toLowerCase();
  }
}

/** Makes each term one protected span, so that neither the segmenter nor a rule can cut it. Offsets stay. */
export function maskTerms(line: string, terms: readonly Term[]): string {
  let masked = '';
  for (const { start, end } of terms)
    masked += line.slice(masked.length, start) + SPAN_MARK.padEnd(end - start, FILLER);
  return masked + line.slice(masked.length);
}

function translationOf(written: string, entries: ReadonlyMap<string, string>): string | undefined {
  if (entries.has(written)) return entries.get(written);
  for (const [term, translation] of entries) {
    // One word with capitals is a name, and another word without them: Apple, IT.
    const isName = !term.includes(' ') && term !== term.toLowerCase();
    const mayDiffer = !isName || written === written.toUpperCase() || written.normalize('NFKC') === term;
    if (mayDiffer) return translation === term ? written : translation;
  }
  return undefined;
}

function tidy(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}
