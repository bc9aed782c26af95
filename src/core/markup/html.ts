import { QuoteType } from 'htmlparser2';
import type { TranslateOptions } from '../translate/translator.ts';
import { DOUBLE_QUOTED, SINGLE_QUOTED, UNQUOTED } from './html-dialect.ts';
import * as elements from './html-elements.ts';
import { readTokens, type StartTag, type TokenHandler } from './html-tokens.ts';
import type { Leaf, Tag } from './inline.ts';
import { checkDepth } from './limits.ts';
import type { Outline } from './outline.ts';

interface Scope {
  name: string;
  translates: boolean;
  isLabel: boolean;
}

const ROOT: Scope = { name: '', translates: true, isLabel: false };

/** Follows which elements are open, to tell an outline where blocks end and what to leave alone. */
export class HtmlReader implements TokenHandler {
  readonly #outline: Outline;
  readonly #xml: boolean;
  readonly #ignored: ReadonlySet<string>;
  readonly #scopes = [ROOT];

  constructor(outline: Outline, { xml = false, ignoreTags = [] }: TranslateOptions = {}) {
    this.#outline = outline;
    this.#xml = xml;
    this.#ignored = new Set(ignoreTags.map((name) => (xml ? name : name.toLowerCase())));
  }

  get depth(): number {
    return this.#scopes.length;
  }

  read(html: string, offset: number): void {
    readTokens(html, offset, this.#xml, this);
  }

  /** Ends elements that have no end tag. */
  closeTo(depth: number): void {
    while (this.depth > depth) {
      const { translates } = this.#scopes.pop()!;
      if (translates === this.#scope.translates) continue;
      // With no end of its own, what was left alone cannot move within a sentence.
      this.#outline.cut();
      this.#switchOver();
    }
  }

  text(text: string, start: number): void {
    this.#outline.text(text, start);
  }

  other(tag: Tag): void {
    this.#outline.add('aside', tag);
  }

  startTag({ name, attributes, closesItself, ...tag }: StartTag): void {
    const outline = this.#outline;
    const meaning = this.#meaningOf(name);
    this.#endElementsBefore(meaning);
    const outer = this.#scope;
    const asked = attributes.get('translate')?.value.toLowerCase();
    const isRefused =
      asked === 'no' ||
      this.#ignored.has(name) ||
      /(?:^|\s)notranslate(?!\S)/.test(attributes.get('class')?.value ?? '');
    const isWanted = !isRefused && (outer.translates || asked === 'yes');
    if (isWanted && !this.#xml && (!outline.isMuted || asked === 'yes'))
      this.#readAttributes(name, attributes);

    const isBlock = elements.BLOCKS.has(meaning);
    if (isBlock) outline.cut();
    if (closesItself || elements.VOID.has(meaning)) {
      if (!isBlock) outline.add(this.#xml ? 'atom' : elements.FIGURES.has(name) ? 'figure' : 'aside', tag);
      return;
    }
    const translates = isWanted && !leafKindOf(meaning);
    checkDepth(this.depth);
    this.#scopes.push({ name, translates, isLabel: isBlock ? elements.LABELS.has(name) : outer.isLabel });
    if (isBlock) outline.isLabel = this.#scope.isLabel;
    if (translates === outer.translates) {
      if (!isBlock) outline.open(name, tag, !elements.STYLES.has(meaning));
    } else if (translates || isBlock) {
      outline.cut();
      this.#switchOver();
    } else {
      outline.mute(tag.start);
    }
  }

  endTag(name: string, tag: Tag): void {
    const outline = this.#outline;
    const meaning = this.#meaningOf(name);
    const depth = this.#scopes.findLastIndex((scope) => scope.name === name);
    const isBlock = elements.BLOCKS.has(meaning);
    if (isBlock) outline.cut();
    const endsAtom = depth > 0 && !this.#scopes[depth].translates && this.#scopes[depth - 1].translates;
    if (endsAtom) {
      this.#scopes.length = depth;
      outline.unmute(leafKindOf(meaning) ?? 'atom', tag.end);
    } else {
      if (depth > 0) this.closeTo(depth);
      if (!isBlock) outline.close(name, tag);
    }
    if (isBlock) outline.isLabel = this.#scope.isLabel;
  }

  get #scope(): Scope {
    return this.#scopes[this.#scopes.length - 1];
  }

  /** In XML, only a line break is taken for what it is in HTML. */
  #meaningOf(name: string): string {
    return this.#xml && name !== 'br' ? '' : name;
  }

  /** Between blocks, starts or stops leaving text alone, as the innermost element says. */
  #switchOver(): void {
    if (this.#scope.translates) return this.#outline.unmute('aside', 0);
    this.#outline.mute(0);
    this.#outline.cut();
  }

  #endElementsBefore(name: string): void {
    for (let depth = this.depth - 1; depth > 0; depth--) {
      const open = this.#scopes[depth].name;
      if (elements.ENDED_BY.get(open)?.has(name)) this.closeTo(depth);
      else if (elements.BLOCKS.has(open) || !elements.BLOCKS.has(name)) break;
    }
  }

  #readAttributes(element: string, attributes: StartTag['attributes']): void {
    const valueOf = (name: string): string => attributes.get(name)?.value ?? '';
    for (const [name, { value, start, quote }] of attributes) {
      if (!elements.isRead(element, name, valueOf)) continue;
      if (quote === QuoteType.Double) this.#outline.attribute(value, start, DOUBLE_QUOTED);
      else if (quote === QuoteType.Single) this.#outline.attribute(value, start, SINGLE_QUOTED);
      // Quotes could not be put around a part of the value, or around one that has them.
      else if (!/["&\s]/.test(value)) this.#outline.attribute(value, start, UNQUOTED);
    }
  }
}

/** What an element is to its sentence, if it is never translated. */
function leafKindOf(name: string): Leaf['kind'] | undefined {
  if (elements.CODE.has(name)) return 'atom';
  if (elements.FIGURES.has(name)) return 'figure';
  return elements.UNSEEN.has(name) ? 'aside' : undefined;
}
