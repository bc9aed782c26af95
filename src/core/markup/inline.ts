// What lies within one block of a document. Offsets are in the document.
import type { Segment } from '../translate/passage.ts';

export interface Tag {
  start: number;
  end: number;
  /** What to write instead, if the tag as it stands would not suit a translation. */
  rewritten?: string;
}

export interface Leaf extends Tag {
  /**
   * `atom`: a word that is not translated, such as code. `figure`: an atom between words, but not at their edge.
   * `aside`: no word at all, such as a comment. `opening` and `closing`: a tag whose partner is not in the block.
   */
  kind: 'text' | 'space' | 'break' | 'atom' | 'figure' | 'aside' | 'opening' | 'closing';
  /** For text, its decoded characters. */
  value?: string;
}

export interface Element {
  kind: 'element';
  name: string;
  /** Whether a row of such elements is a menu rather than a sentence. */
  standsAlone: boolean;
  open: Tag;
  close: Tag;
  children: Inline[];
  hasLetters: boolean;
  /** Whether it or an element inside it has a tag to be rewritten. */
  rewrites: boolean;
}

export type Inline = Leaf | Element;

export interface MarkupSegment extends Segment {
  /** `words` are still to be escaped; a `copy` is words as the document wrote them. */
  role: 'words' | 'copy' | 'break' | 'aside' | 'opening' | 'closing';
}

/** How text is written in one kind of place: HTML, an attribute, Markdown. */
export interface Dialect {
  /** Matches what stands for another character. */
  reference: RegExp;
  /** Makes sure that words stay words and tags stay tags. `before` is the end of what precedes the passage. */
  escape(segments: MarkupSegment[], before: string): Segment[];
}

export const startOf = (node: Inline): number => (node.kind === 'element' ? node.open : node).start;
export const endOf = (node: Inline): number => (node.kind === 'element' ? node.close : node).end;

export function hasLetters(node: Inline): boolean {
  return node.kind === 'element' ? node.hasLetters : /\p{L}/u.test(node.value ?? '');
}

export function isBlank({ kind }: Inline): boolean {
  return kind === 'space' || kind === 'break';
}

/** Leaves out what is no part of the sentence at either end. */
export function trim(nodes: readonly Inline[]): Inline[] {
  const isWord = ({ kind }: Inline): boolean => kind === 'text' || kind === 'atom' || kind === 'element';
  return nodes.slice(Math.max(0, nodes.findIndex(isWord)), nodes.findLastIndex(isWord) + 1);
}
