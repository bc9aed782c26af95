import type { Passage } from '../translate/passage.ts';
import { HTML } from './html-dialect.ts';
import { hasLetters, trim, type Dialect, type Element, type Inline, type Leaf, type Tag } from './inline.ts';
import { MarkupPassage } from './markup-passage.ts';
import { readText } from './references.ts';
import { findDividers } from './structure.ts';

type OpenElement = Pick<Element, 'name' | 'standsAlone' | 'open' | 'children'>;

/** The mark of a footnote or a permalink. */
const NOTE_MARK = /^(?:\[\d+\]|[¶#§↩*†‡]+)$/;
const MENU_SEPARATOR = /^[|/>·•›»]$/;

/** Gathers what a reader finds, and cuts it into passages. */
export class Outline {
  readonly passages: Passage[] = [];
  /** These two describe the block being gathered. */
  dialect: Dialect = HTML;
  isLabel = false;
  readonly #document: string;
  #nodes: Inline[] = [];
  /** Each with the nodes that came before it at its own level. */
  readonly #open: OpenElement[] = [];
  /** While nothing is to be translated: where that began, unless it has already outlasted a block. */
  #muted: { start: number | undefined } | undefined;

  constructor(document: string) {
    this.#document = document;
  }

  text(text: string, offset: number): void {
    if (this.#muted) return;
    let position = 0;
    for (const { start, end } of findDividers(text)) {
      if (start < position) continue;
      this.#addText(text.slice(position, start), offset + position);
      // Its sentence may go on after the divider, so it must gain no full stop.
      this.cut(true);
      position = end;
    }
    this.#addText(text.slice(position), offset + position);
  }

  #addText(text: string, offset: number): void {
    for (const leaf of readText(text, offset, this.dialect)) {
      // People send plain text as HTML too, and an empty line ends its paragraphs.
      const isEmptyLine =
        leaf.kind === 'break' && /\n.*\r?\n/.test(this.#document.slice(leaf.start, leaf.end));
      if (isEmptyLine && this.#open.length === 0) this.cut();
      else this.#nodes.push(leaf);
    }
  }

  /** Text inside a tag, which is a passage by itself. */
  attribute(text: string, offset: number, dialect: Dialect): void {
    this.#addPassages([...readText(text, offset, dialect)], dialect, true);
  }

  get isMuted(): boolean {
    return this.#muted !== undefined;
  }

  add(kind: Leaf['kind'], tag: Tag): void {
    if (!this.#muted) this.#nodes.push({ ...tag, kind });
  }

  open(name: string, open: Tag, standsAlone: boolean): void {
    if (this.#muted) return;
    this.#open.push({ name, standsAlone, open, children: this.#nodes });
    this.#nodes = [];
  }

  close(name: string, close: Tag): void {
    if (this.#muted) return;
    if (this.#open.at(-1)?.name !== name) {
      this.abandonOpenTags();
      return this.add('closing', close);
    }
    const { children: siblings, ...opened } = this.#open.pop()!;
    const children = this.#nodes;
    const element: Element = {
      ...opened,
      kind: 'element',
      close,
      children,
      hasLetters: children.some(hasLetters),
      rewrites:
        close.rewritten !== undefined || children.some((child) => child.kind === 'element' && child.rewrites),
    };
    this.#nodes = siblings;
    if (!isAside(element)) this.#nodes.push(element);
    else {
      const kind = children.some((child) => child.kind === 'figure') ? 'figure' : 'aside';
      this.add(kind, { start: element.open.start, end: close.end });
    }
  }

  /** Tags that do not pair up keep their order instead, so a browser repairs the output as it would the input. */
  abandonOpenTags(): void {
    if (this.#open.length === 0) return;
    const before = this.#open
      .splice(0)
      .flatMap(({ open, children }): Inline[] => [...children, { ...open, kind: 'opening' }]);
    this.#nodes = before.concat(this.#nodes);
  }

  mute(start: number): void {
    this.#muted = { start };
  }

  /** All since `mute` becomes one leaf, if it lay within one block. */
  unmute(kind: Leaf['kind'], end: number): void {
    const start = this.#muted?.start;
    this.#muted = undefined;
    if (start !== undefined) this.add(kind, { start, end });
  }

  /** Ends a block. */
  cut(isLabel = this.isLabel): void {
    if (this.#muted) this.#muted.start = undefined;
    this.abandonOpenTags();
    this.#addPassages(this.#nodes, this.dialect, isLabel);
    this.#nodes = [];
  }

  #addPassages(untrimmed: readonly Inline[], dialect: Dialect, isLabel: boolean): void {
    const nodes = trim(untrimmed);
    const lettered = nodes.filter(hasLetters);
    if (lettered.length === 0) return;
    const elements = lettered.filter((node) => node.kind === 'element');
    // A tag that is to be rewritten has to be inside a passage.
    const isOnlyElements = elements.length === lettered.length && !elements.some(({ rewrites }) => rewrites);
    if (isOnlyElements && (nodes.length === 1 || this.#isMenu(elements, nodes))) {
      for (const { children, standsAlone } of elements)
        this.#addPassages(children, dialect, isLabel || standsAlone);
    } else {
      this.passages.push(new MarkupPassage(this.#document, nodes, dialect, isLabel));
    }
  }

  #isMenu(elements: readonly Element[], nodes: readonly Inline[]): boolean {
    const runsOn = ({ open }: Element, index: number): boolean => {
      const previous = elements[index - 1]?.close;
      return (
        previous?.end === open.start &&
        /^[a-z][A-Z]$/.test(this.#document[previous.start - 1] + this.#document[open.end])
      );
    };
    const separates = (node: Inline): boolean => node.kind === 'text' && MENU_SEPARATOR.test(node.value!);
    return (
      elements.length > 1 &&
      (elements.every((each) => each.standsAlone) || elements.some(runsOn) || nodes.some(separates))
    );
  }
}

function isAside({ name, children, hasLetters }: Element): boolean {
  const words = trim(children);
  if (words.length === 0 || (name === 'sup' && !hasLetters)) return true;
  return words.length === 1 && words[0].kind === 'text' && NOTE_MARK.test(words[0].value!);
}
