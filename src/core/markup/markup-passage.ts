import { SPAN_MARK } from '../text/protected-spans.ts';
import { firstIndex } from '../translate/first-index.ts';
import type { Passage, PlacedWord, Range, Segment, Wording } from '../translate/passage.ts';
import {
  endOf,
  isBlank,
  startOf,
  trim,
  type Dialect,
  type Inline,
  type MarkupSegment,
  type Tag,
} from './inline.ts';
import { MarkPlacer, type Mark } from './place-marks.ts';

interface TagMark extends Mark {
  /** A leaf has only the first. */
  tags: [Tag, Tag?];
  children: TagMark[];
}

const isSpace = ({ kind }: Inline): boolean => kind === 'space';

/** Shared, since a long paragraph has as many as it has words. */
const SPACE: Readonly<MarkupSegment> = { role: 'words', text: ' ' };
const UNSPACED = /[\p{sc=Han}\u3001-\u303F\uFF01-\uFF5E]/u;
/** A sign of code, an address or the like, which has to be written as the document has it. */
const MAY_BE_COPIED = /[^\p{L}\p{N} ,.?!，。？！]|\.\p{L}/u;
/** Enough to see the markers that begin a line of Markdown. */
const CONTEXT = 200;

/** A block's text without its markup, and the way to put the markup back around a translation. */
export class MarkupPassage implements Passage {
  readonly start: number;
  readonly end: number;
  readonly isLabel: boolean;
  readonly needsWords: boolean;
  readonly text: string;
  readonly #document: string;
  readonly #dialect: Dialect;
  readonly #marks: TagMark[];
  /** The units of `text`, and the range of the document that each came from. */
  readonly #units: string[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];
  /** The offsets in `text` where some mark stands, in order. */
  readonly #cuts: number[] = [];
  /** White space that will count as one space, if more text follows. */
  #blank: (Tag & { isBreak: boolean }) | undefined;

  constructor(document: string, nodes: readonly Inline[], dialect: Dialect, isLabel: boolean) {
    this.#document = document;
    this.#dialect = dialect;
    this.isLabel = isLabel;
    this.start = startOf(nodes[0]);
    this.end = endOf(nodes[nodes.length - 1]);
    this.#marks = this.#flatten(nodes);
    this.text = this.#units.splice(0).join('');
    this.needsWords = this.#marks.length > 0 || MAY_BE_COPIED.test(this.text);
  }

  locate([start, end]: Range): Range {
    return [this.#starts[start], this.#ends[end - 1]];
  }

  write(wording: Wording): Segment[] {
    const whole: Range = [this.start, this.end];
    if (wording.text === this.text) return [{ ...this.#copy(this, 'copy'), translates: whole }];
    const { text } = wording;
    const words = wording.words.flatMap((word) => this.#cutAtMarks(word));
    const placer = new MarkPlacer({ text, words });
    const segments: MarkupSegment[] = [];
    let spacedUpTo = 0;
    let lastBreak = 0;
    const writeSpace = (at: number): void => {
      const space = at > spacedUpTo ? this.#spaceBetween(words[at - 1], words[at], text) : '';
      if (space) segments.push(space === ' ' ? SPACE : { role: 'words', text: space });
      spacedUpTo = at;
    };
    const writeWords = (marks: readonly TagMark[], low: number, high: number): void => {
      let at = low;
      const writeUpTo = (end: number): void => {
        for (; at < end; at++) {
          writeSpace(at);
          segments.push(this.#writeWord(words[at], text));
        }
      };
      for (const { mark, first, end } of placer.place(marks, [low, high])) {
        const [tag, close] = mark.tags;
        writeUpTo(first);
        if (mark.kind === 'break') {
          // At the edge of an element, or beside another, a line break could change what Markdown means.
          if (at === low || at === high || at === lastBreak) continue;
          segments.push(this.#copy(tag, 'break'));
          spacedUpTo = lastBreak = at;
          continue;
        }
        const leansRight = mark.kind === 'element' || mark.kind === 'opening';
        if (at < high && (leansRight || /\s/.test(this.#document[tag.start - 1]))) writeSpace(at);
        segments.push(this.#copy(tag, mark.kind === 'element' ? 'opening' : mark.kind));
        if (!close) continue;
        writeWords(mark.children, first, end);
        segments.push(this.#copy(close, 'closing'));
        at = end;
      }
      writeUpTo(high);
    };
    writeWords(this.#marks, 0, words.length);
    if (words.length === 0) segments.push({ role: 'words', text });
    const before = this.#document.slice(Math.max(0, this.start - CONTEXT), this.start);
    return this.#dialect.escape(
      segments.filter((segment) => segment.text !== ''),
      before,
    );
  }

  #flatten(nodes: readonly Inline[]): TagMark[] {
    const marks: TagMark[] = [];
    for (const node of nodes) {
      const at = this.#units.length;
      if (node.kind === 'text' || node.kind === 'atom' || node.kind === 'figure') {
        this.#append(node.value ?? SPAN_MARK, node);
        continue;
      }
      if (node.kind !== 'space') this.#cuts.push(at);
      if (node.kind === 'space' || node.kind === 'break') {
        this.#blank = { ...node, isBreak: node.kind === 'break' || this.#blank?.isBreak === true };
      }
      if (node.kind === 'space') continue;
      if (node.kind !== 'element') {
        marks.push({ kind: node.kind, range: [at, at], tags: [node], children: [] });
        continue;
      }
      // An icon or a line break at the edge of an element goes with its tag.
      const { open, close, children } = node;
      const inner = trim(children);
      const leading = children.slice(0, children.indexOf(inner[0]));
      const trailing = children.slice(leading.length + inner.length);
      const tags: TagMark['tags'] = [
        leading.every(isSpace) ? open : { start: open.start, end: startOf(inner[0]) },
        trailing.every(isSpace) || close.rewritten
          ? close
          : { start: endOf(inner[inner.length - 1]), end: close.end },
      ];
      const flattenSpace = (edge: readonly Inline[]): void => void this.#flatten(edge.filter(isBlank));
      flattenSpace(leading);
      const innerMarks = this.#flatten(close.rewritten ? [...inner, ...trailing] : inner);
      const range: Range = [this.#units[at] === ' ' ? at + 1 : at, this.#units.length];
      this.#cuts.push(range[1]);
      flattenSpace(trailing);
      marks.push({ kind: 'element', range, tags, children: innerMarks });
    }
    return marks;
  }

  #append(value: string, { start, end }: Tag): void {
    const blank = this.#blank;
    this.#blank = undefined;
    const previous = this.#units.at(-1);
    // Chinese may be wrapped in the middle of a word.
    if (blank && previous && !(blank.isBreak && UNSPACED.test(previous) && UNSPACED.test(value[0])))
      this.#append(' ', blank);
    const isAsWritten = value.length === end - start;
    for (let unit = 0; unit < value.length; unit++) {
      this.#units.push(value[unit]);
      this.#starts.push(isAsWritten ? start + unit : start);
      this.#ends.push(isAsWritten ? start + unit + 1 : end);
    }
  }

  /** Tags within copied text stay where they were: H<sub>2</sub>O, or a sentence that needed no translation. */
  #cutAtMarks(word: PlacedWord): PlacedWord[] {
    const { source, verbatim, start, end } = word;
    if (!verbatim || !source || source[1] - source[0] !== end - start) return [word];
    const cutsFrom = (offset: number): number => firstIndex(this.#cuts, (cut) => cut >= offset);
    const cuts = [source[0], ...this.#cuts.slice(cutsFrom(source[0]), cutsFrom(source[1])), source[1]];
    return cuts.slice(1).flatMap((cut, index): PlacedWord[] => {
      const from = cuts[index] + Number(this.text[cuts[index]] === ' ');
      const to = cut - Number(this.text[cut - 1] === ' ');
      const shift = start - source[0];
      return from < to ? [{ ...word, start: from + shift, end: to + shift, source: [from, to] }] : [];
    });
  }

  #spaceBetween(before: PlacedWord, word: PlacedWord, text: string): string {
    const space = text.slice(before.end, word.start);
    // Two pieces of code must not run together.
    const joinsAtoms = text.startsWith(SPAN_MARK.repeat(2), word.start - 1);
    return joinsAtoms && before.source?.[1] !== word.source?.[0] ? ' ' : space;
  }

  #writeWord({ start, end, source, verbatim }: PlacedWord, wording: string): MarkupSegment {
    const text = wording.slice(start, end);
    if (!source) return { role: 'words', text };
    const translates = this.locate(source);
    const hasNoMark =
      firstIndex(this.#cuts, (cut) => cut > source[0]) === firstIndex(this.#cuts, (cut) => cut >= source[1]);
    if (!verbatim || !hasNoMark || text !== this.text.slice(...source))
      return { role: 'words', text, translates };
    return { ...this.#copy({ start: translates[0], end: translates[1] }, 'copy'), translates };
  }

  #copy({ start, end, rewritten }: Tag, role: MarkupSegment['role']): MarkupSegment {
    if (rewritten) return { role, text: rewritten };
    return { role, text: this.#document.slice(start, end), copies: [start, end] };
  }
}
