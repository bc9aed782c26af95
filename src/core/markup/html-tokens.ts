import { QuoteType, Tokenizer } from 'htmlparser2';
import type { Tag } from './inline.ts';

export interface Attribute {
  /** As written, with its references. */
  value: string;
  start: number;
  quote: QuoteType;
}

export interface StartTag extends Tag {
  name: string;
  attributes: Map<string, Attribute>;
  closesItself: boolean;
}

export interface TokenHandler {
  text(text: string, start: number): void;
  startTag(tag: StartTag): void;
  endTag(name: string, tag: Tag): void;
  /** A comment, a declaration, or what is too broken to be a tag. */
  other(tag: Tag): void;
}

/**
 * Reports every character of `html` once, at its position plus `offset`. htmlparser2's own parser would drop
 * stray tags and invent missing ones.
 */
export function readTokens(html: string, offset: number, xml: boolean, handler: TokenHandler): void {
  let position = 0;
  let name = '';
  let attributes = new Map<string, Attribute>();
  let attributeName = '';
  let value = [0, 0];

  const take = (end: number): Tag => {
    const tag = { start: offset + position, end: offset + end };
    position = end;
    return tag;
  };
  const skipTo = (start: number): void => {
    if (start > position) handler.other(take(start));
  };
  const nameAt = (start: number, end: number): string =>
    xml ? html.slice(start, end) : html.slice(start, end).toLowerCase();
  const other = (_start: number, last: number): void => skipTo(Math.min(last + 1, html.length));
  const ignore = (): void => {};

  const tokenizer = new Tokenizer(
    { xmlMode: xml, decodeEntities: false, recognizeSelfClosing: true },
    {
      ontext(start, end) {
        // The rest of a tag that the input breaks off in can come as text, from no true position.
        if (start < position) return;
        skipTo(start);
        handler.text(html.slice(start, end), take(end).start);
      },
      onopentagname(start, end) {
        skipTo(start - 1);
        name = nameAt(start, end);
        attributes = new Map();
      },
      onattribname(start, end) {
        attributeName = nameAt(start, end);
        value = [end, end];
      },
      onattribdata: (start, end) => (value = [start, end]),
      onattribend(quote) {
        if (!attributes.has(attributeName))
          attributes.set(attributeName, { value: html.slice(...value), start: offset + value[0], quote });
      },
      onopentagend: (last) => handler.startTag({ ...take(last + 1), name, attributes, closesItself: false }),
      onselfclosingtag: (last) =>
        handler.startTag({ ...take(last + 1), name, attributes, closesItself: true }),
      onclosetag(start, end) {
        skipTo(html.lastIndexOf('<', start));
        handler.endTag(nameAt(start, end), take(html.indexOf('>', end) + 1 || html.length));
      },
      oncomment: other,
      oncdata: other,
      ondeclaration: other,
      onprocessinginstruction: (start, end) => other(start, html.indexOf('>', end)),
      onend: () => skipTo(html.length),
      onattribentity: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
