// What documents and the translator say to each other. A document is a list of passages, and all that lies
// between them is copied.
import { SPAN_MARK } from '../text/protected-spans.ts';
import { firstIndex } from './first-index.ts';

/** From a start to before an end, in UTF-16 units. */
export type Range = [start: number, end: number];

/** A word of a passage's translation. */
export interface PlacedWord {
  start: number;
  end: number;
  /** The word of the passage that it translates, if any. */
  source: Range | undefined;
  /** The sentence of the passage that it belongs to. */
  sentence: Range;
  /** Whether it was copied rather than translated. */
  verbatim: boolean;
  isFunctionWord: boolean;
}

/** A passage's translation. Its words are in order, with only white space between them. */
export interface Wording {
  text: string;
  /** Empty unless something needs them. */
  words: PlacedWord[];
}

/** A stretch of the output. Its ranges are in the document. */
export interface Segment {
  text: string;
  /** Set if the text is the document's own, in which case other passages may lie inside it. */
  copies?: Range;
  translates?: Range;
}

/** A line of plain text, or a paragraph, cell or attribute without its markup. */
export interface Passage {
  /** Where it stands in the document. */
  start: number;
  end: number;
  text: string;
  /** A heading, cell or the like, which must not gain the punctuation of a sentence. */
  isLabel: boolean;
  /** Whether `write` needs the words of a wording. */
  needsWords: boolean;
  /** Where a range of `text` stands in the document. */
  locate(range: Range): Range;
  write(wording: Wording): Iterable<Segment>;
}

/** All that translating a passage takes. */
export type PassageText = Pick<Passage, 'text' | 'isLabel' | 'needsWords'>;

/** A tab separates columns, so it ends a passage as a line break does. */
const LINE = /\S(?:[^\t\n\r\u2028\u2029]*\S)?/g;

export function readPlainText(text: string): Passage[] {
  return Array.from(text.matchAll(LINE), ({ 0: line, index }) => new Line(line, index));
}

export class Line implements Passage {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly isLabel = false;
  readonly needsWords = false;

  constructor(text: string, start: number) {
    this.start = start;
    this.end = start + text.length;
    this.text = text;
  }

  locate([start, end]: Range): Range {
    return [this.start + start, this.start + end];
  }

  *write({ text, words }: Wording): Iterable<Segment> {
    let position = 0;
    for (const { start, end, source } of words) {
      yield { text: text.slice(position, start) };
      yield { text: text.slice(start, end), translates: source && this.locate(source) };
      position = end;
    }
    yield { text: text.slice(position) };
  }
}

/** A document without its markup: one passage a line. */
export function textOf(passages: readonly { text: string }[]): string {
  return passages.map(({ text }) => text.replaceAll(SPAN_MARK, ' ').trim()).join('\n');
}

export interface Link {
  source: Range;
  target: Range;
}

/** Writes a document with a wording for each of its passages, which are in order of their starts. Adds to `links`. */
export function writeDocument(
  document: string,
  passages: readonly Passage[],
  wordingAt: (index: number) => Wording,
  links?: Link[],
): string {
  // Joined at the end, since a string that grew a word at a time takes many times the room of its text.
  const stretches: string[] = [];
  let length = 0;
  const write = (text: string): void => {
    if (text !== '') stretches.push(text);
    length += text.length;
  };
  const copy = ([start, end]: Range, firstPassage: number): void => {
    let position = start;
    for (;;) {
      const index = Math.max(
        firstPassage,
        firstIndex(passages, (passage) => passage.start >= position),
      );
      if (index === passages.length || passages[index].start >= end) break;
      write(document.slice(position, passages[index].start));
      for (const segment of passages[index].write(wordingAt(index))) {
        const before = length;
        if (segment.copies) copy(segment.copies, index + 1);
        else write(segment.text);
        if (segment.translates) links?.push({ source: segment.translates, target: [before, length] });
      }
      position = passages[index].end;
    }
    write(document.slice(position, end));
  };
  copy([0, document.length], 0);
  return stretches.join('');
}
