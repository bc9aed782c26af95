// Plain text with pairs of tags in it, as the messages of a program have: Click <0>here</0>.
import { findProtectedSpans } from '../text/protected-spans.ts';
import { readPlainText, type Passage } from '../translate/passage.ts';
import type { Dialect, Tag } from './inline.ts';
import { checkDepth } from './limits.ts';
import { Outline } from './outline.ts';
import { findDividers, mayHoldStructure } from './structure.ts';

interface PairedTag extends Tag {
  name: string;
  closes: boolean;
}

/** Nothing stands for another character, so nothing is escaped. */
const PLAIN: Dialect = { reference: /(?!)/, escape: (segments) => segments };
const TAG = /^<(\/?)([\w-]+)[^]*(?<!\/)>$/;

export function readTaggedText(document: string): Passage[] {
  return readPlainText(document).flatMap((line) => {
    if (!mayHoldStructure(line.text)) return line;
    const tags = pairedTags(line);
    if (tags.length === 0 && findDividers(line.text).length === 0) return line;
    const outline = new Outline(document);
    outline.dialect = PLAIN;
    let position = line.start;
    for (const { name, closes, ...tag } of tags) {
      outline.text(document.slice(position, tag.start), position);
      if (closes) outline.close(name, tag);
      else outline.open(name, tag, false);
      position = tag.end;
    }
    outline.text(document.slice(position, line.end), position);
    outline.cut();
    return outline.passages;
  });
}

/** In order. A tag without a partner is a placeholder, such as <name>. */
function pairedTags({ text, start: offset }: Passage): PairedTag[] {
  const open: PairedTag[] = [];
  const paired: PairedTag[] = [];
  for (const span of findProtectedSpans(text)) {
    const [, slash, name] = TAG.exec(span.text) ?? [];
    if (name === undefined) continue;
    const tag = { name, closes: slash !== '', start: offset + span.start, end: offset + span.end };
    if (!tag.closes) {
      checkDepth(open.push(tag));
      continue;
    }
    const partner = open.findLastIndex((each) => each.name === name);
    if (partner >= 0) paired.push(open.splice(partner)[0], tag);
  }
  return paired.sort((a, b) => a.start - b.start);
}
