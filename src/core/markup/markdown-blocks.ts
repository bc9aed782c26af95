// micromark takes time that grows with the square of its input, in the number of lists, quotations and table rows
// and in the marks of one paragraph. So it gets a window of the document at a time, and blocks have limits.
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { InputError } from '../errors.ts';
import { checkDepth } from './limits.ts';

export type MarkdownNode = ReturnType<typeof fromMarkdown>['children'][number];

const MOST_MARKS_IN_PARAGRAPH = 2000;
const MOST_LINES_IN_CONTAINER = 2000;
const WINDOW = 4096;

const DEFINITION = /\[((?:[^[\]\\]|\\.){1,999})\]:/g;
const LABEL = /\[((?:[^[\]\\]|\\.){1,999})\]/g;
const CONTAINER_MARKERS = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){500,600}/gm;
const ADDRESS = /(?:https?:\/\/|www\.)[!-'*-;=?-Z^_a-z~]+/g;
const MARK_INSIDE_EMPHASIS =
  /[，。：；！？、”）」》】](?=(?:\*{1,3}|~~)[\p{L}\d])|(?<=[\p{L}\d](?:\*{1,3}|~~))[“（「《【]/gu;
/** Code, or else a formula, which is captured. Prices are none: $5 or $6. */
const CODE_OR_FORMULA =
  /`[^`\n]{1,1000}`|(?<![\w\\$`])\$(?![\s\d,.]+[\s\p{sc=Han}，])([^\s$`|](?:[^\n$`|\p{sc=Han}]{0,200}[^\s$`|\\])?)\$(?![\w$`])/gu;
const LONG_DELIMITER = /(?<![*_])[*_]{1000,}(?=[^\s*_])/g;

/** The document's top-level blocks from `start` on, each with what to add to its offsets. */
export function* readBlocks(document: string, start: number): Iterable<[MarkdownNode, number]> {
  const options = parserOptions();
  const defined = definedLabels(asIntended(document));
  let tableHead = '';
  for (let size = WINDOW; start < document.length;) {
    const end = document.indexOf('\n', start + size) + 1 || document.length;
    const text = asIntended(document.slice(start, end));
    // A reference is a link only if it is defined, which may be outside the window.
    const labels = new Set(Array.from(text.matchAll(LABEL), ([, label]) => normalise(label)));
    const definitions = Array.from(labels.intersection(defined), (label) => `[${label}]: x\n\n`).join('');
    const prefix = `${definitions}#\n${tableHead}`;
    const shift = start - prefix.length;
    const tops = fromMarkdown(prefix + text, options).children;
    const blocks = tops
      .flatMap((block): MarkdownNode[] =>
        block.type === 'list' || block.type === 'table' ? block.children : [block],
      )
      .filter((block) => block.position!.start.offset! >= prefix.length);

    // The last block may go on past the window, so the next window starts with it.
    const last = end < document.length ? blocks.pop() : undefined;
    if (last && blocks.length === 0) {
      checkLines(last);
      size = 2 * text.length;
      continue;
    }
    for (const block of blocks) {
      checkLines(block);
      yield [block, shift];
    }
    const lineStart = ({ position }: MarkdownNode): number =>
      position!.start.offset! - position!.start.column + 1;
    const table = tops[tops.length - 1];
    const firstRow = table.type === 'table' && last !== table.children[0] ? table.children[1] : undefined;
    tableHead = last && firstRow ? (prefix + text).slice(lineStart(table), lineStart(firstRow)) : '';
    start = last ? lineStart(last) + shift : end;
    size = WINDOW;
  }
}

/** Refuses the deepest nesting before the parser spends time on it. */
export function checkNesting(document: string): void {
  for (const [markers] of document.matchAll(CONTAINER_MARKERS))
    checkDepth(markers.match(/[-+*.)>]/g)!.length);
  for (const [run] of document.matchAll(LONG_DELIMITER)) checkDepth(run.length / 2);
}

/**
 * Only positions are read from the tree, so characters can be swapped to steer the parser. Marks inside an address
 * are no emphasis, and **注意：**请 is, although CommonMark would not have it. A formula is as good as code.
 */
function asIntended(text: string): string {
  return text
    .replace(ADDRESS, (address) => address.replace(/[*_~](?=[*_~]{0,3}(?:[A-Za-z\d/=?#&-]|\.\w))/g, 'x'))
    .replace(MARK_INSIDE_EMPHASIS, 'x')
    .replace(CODE_OR_FORMULA, (code, formula?: string) => (formula ? `\`${formula}\`` : code));
}

function checkLines({ type, position }: MarkdownNode): void {
  const isContainer = type === 'blockquote' || type === 'listItem' || type === 'footnoteDefinition';
  if (isContainer && position!.end.line - position!.start.line >= MOST_LINES_IN_CONTAINER)
    throw new InputError(`a Markdown quotation or list item has more than ${MOST_LINES_IN_CONTAINER} lines`);
}

function definedLabels(document: string): Set<string> {
  const labels = new Set<string>();
  for (const { 1: label, index } of document.matchAll(DEFINITION)) {
    const before = document.slice(Math.max(0, index - 20), index);
    if (/(?:^|[\n\r])[\s>*+\-\d.)]*$/.test(before)) labels.add(normalise(label));
  }
  return labels;
}

function normalise(label: string): string {
  return label.trim().replace(/\s+/g, ' ').toLowerCase();
}

function parserOptions(): Options {
  // micromark has one tokenizer for each paragraph. This construct counts its marks and never matches.
  const counts = new WeakMap<object, number>();
  const counter = {
    tokenize<State>(this: object, _effects: unknown, _ok: State, nok: State): State {
      const count = (counts.get(this) ?? 0) + 1;
      counts.set(this, count);
      if (count <= MOST_MARKS_IN_PARAGRAPH) return nok;
      throw new InputError(
        `a Markdown paragraph has more than ${MOST_MARKS_IN_PARAGRAPH} marks such as * and ]`,
      );
    },
  };
  const text = Object.fromEntries(Array.from('*_~]<`&\\', (mark) => [mark.charCodeAt(0), counter]));
  return {
    extensions: [gfm(), { text, disable: { null: ['protocolAutolink', 'wwwAutolink', 'emailAutolink'] } }],
    // Bare addresses are found later, and without the Chinese that GFM would take for part of them.
    mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  };
}
