import { HTML } from './html-dialect.ts';
import { HtmlReader } from './html.ts';
import type { Dialect, Tag } from './inline.ts';
import { checkDepth } from './limits.ts';
import { checkNesting, readBlocks, type MarkdownNode } from './markdown-blocks.ts';
import { MARKDOWN, TABLE_CELL, TITLE } from './markdown-dialect.ts';
import type { Outline } from './outline.ts';

/** A byte-order mark, then the settings that a site generator reads. */
const FRONT_MATTER =
  /^\uFEFF?(?:(---|\+\+\+)\r?\n(?=(?:#.*\r?\n)*[\w"'.-]+ ?[:=])[^]*?\n\1[ \t]*(?:\r?\n|$))?/;
/** GitHub's alerts, and formulas on lines of their own. */
const NOT_PROSE = /^(?:\[![A-Za-z]+\]|\$\$[^]*\$\$$)/;
const QUOTED_TITLE = /\s(["'(])((?:\\.|(?!\1)[^\\]){0,1000})["')]\s*\)?$/d;
const SIMPLE_ALT = /^!\[((?:\\.|[^[\]\\`*_<])*)\][([]/d;

export function readMarkdown(document: string, outline: Outline): void {
  checkNesting(document);
  const reader = new MarkdownReader(document, outline);
  for (const [block, shift] of readBlocks(document, FRONT_MATTER.exec(document)![0].length))
    reader.readTopLevel(block, shift);
}

/** Takes only positions from the syntax tree, so that all between the passages stays as it was written. */
class MarkdownReader {
  readonly #document: string;
  readonly #outline: Outline;
  /** One for the whole document, since an HTML element can hold blocks of Markdown. */
  readonly #html: HtmlReader;
  #shift = 0;

  constructor(document: string, outline: Outline) {
    this.#document = document;
    this.#outline = outline;
    this.#html = new HtmlReader(outline);
  }

  readTopLevel(block: MarkdownNode, shift: number): void {
    this.#shift = shift;
    this.#readBlock(block, 1, false);
  }

  #readBlock(node: MarkdownNode, depth: number, isQuoted: boolean): void {
    checkDepth(depth);
    if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell') {
      const { children } = node;
      if (children.length === 0) return;
      const { start } = this.#rangeOf(children[0]);
      const { end } = this.#rangeOf(children[children.length - 1]);
      const skipped = NOT_PROSE.exec(this.#document.slice(start, end))?.[0].length ?? 0;
      const htmlDepth = this.#html.depth;
      this.#begin(node.type === 'tableCell' ? TABLE_CELL : MARKDOWN, node.type !== 'paragraph');
      this.#readInlines(children, { start: start + skipped, end }, depth + 1, isQuoted);
      this.#html.closeTo(htmlDepth);
    } else if (node.type === 'html') {
      this.#begin(HTML, false);
      this.#html.read(...this.#written(this.#rangeOf(node), isQuoted));
    } else if ('children' in node) {
      for (const child of node.children)
        this.#readBlock(child, depth + Number(node.type !== 'list'), isQuoted || node.type === 'blockquote');
    }
  }

  #begin(dialect: Dialect, isLabel: boolean): void {
    this.#outline.cut();
    this.#outline.dialect = dialect;
    this.#outline.isLabel = isLabel;
  }

  /** All that lies between the other nodes is text. */
  #readInlines(nodes: readonly MarkdownNode[], { start, end }: Tag, depth: number, isQuoted: boolean): void {
    checkDepth(depth);
    let position = start;
    for (const node of nodes) {
      const range = this.#rangeOf(node);
      if (node.type === 'text' || range.start < position) continue;
      this.#outline.text(...this.#written({ start: position, end: range.start }, isQuoted));
      this.#readInline(node, range, depth, isQuoted);
      position = range.end;
    }
    this.#outline.text(...this.#written({ start: position, end }, isQuoted));
  }

  #readInline(node: MarkdownNode, range: Tag, depth: number, isQuoted: boolean): void {
    const outline = this.#outline;
    const { start, end } = range;
    if (node.type === 'break') return outline.cut();
    if (node.type === 'html') return this.#html.read(...this.#written(range, isQuoted));
    if (node.type === 'footnoteReference') return outline.add('aside', range);
    if ('title' in node && node.title) this.#readAttribute(QUOTED_TITLE, 2, range, TITLE);
    if (node.type === 'image' || node.type === 'imageReference') {
      // Without a label of its own, a reference's text is its name.
      if (node.type === 'image' || node.referenceType === 'full')
        this.#readAttribute(SIMPLE_ALT, 1, range, TABLE_CELL);
      return outline.add('figure', range);
    }
    if (!('children' in node) || node.children.length === 0 || this.#document[start] === '<')
      return outline.add('atom', range);

    const inner = {
      start: this.#rangeOf(node.children[0]).start,
      end: this.#rangeOf(node.children.at(-1)!).end,
    };
    const isLink = node.type === 'link' || node.type === 'linkReference';
    const isOwnLabel = node.type === 'linkReference' && node.referenceType !== 'full';
    const rewritten = isOwnLabel ? `][${this.#written(inner, isQuoted)[0].replace(/\s+/g, ' ')}]` : undefined;
    outline.open(`:${node.type}`, { start, end: inner.start }, isLink);
    this.#readInlines(node.children, inner, depth + 1, isQuoted);
    outline.close(`:${node.type}`, { start: inner.end, end, rewritten });
  }

  #readAttribute(pattern: RegExp, group: number, { start, end }: Tag, dialect: Dialect): void {
    const match = pattern.exec(this.#document.slice(start, end));
    if (match && !this.#outline.isMuted && !/[\n\r]/.test(match[group]))
      this.#outline.attribute(match[group], start + match.indices![group]![0], dialect);
  }

  /** A range's text and offset. The marks that continue a quotation count as the space of a line break. */
  #written({ start, end }: Tag, isQuoted: boolean): [string, number] {
    if (!isQuoted) return [this.#document.slice(start, end), start];
    // From one character earlier, which is the line break if the range follows a hard one.
    const text = this.#document.slice(start - 1, end);
    return [text.replace(/[\n\r][ \t>]+/g, (prefix) => prefix.replaceAll('>', ' ')).slice(1), start];
  }

  #rangeOf({ position }: MarkdownNode): Tag {
    return { start: position!.start.offset! + this.#shift, end: position!.end.offset! + this.#shift };
  }
}
