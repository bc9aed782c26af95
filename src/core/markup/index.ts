import type { Passage } from '../translate/passage.ts';
import type { TranslateOptions } from '../translate/translator.ts';
import { HtmlReader } from './html.ts';
import { readMarkdown } from './markdown.ts';
import { Outline } from './outline.ts';
import { readTaggedText } from './tagged-text.ts';

/** The passages of a document in any format, in order of their starts. */
export function readMarkup(document: string, options: TranslateOptions): Passage[] {
  if ((options.format ?? 'text') === 'text') return readTaggedText(document);
  const outline = new Outline(document);
  if (options.format === 'markdown') readMarkdown(document, outline);
  else new HtmlReader(outline, options).read(document, 0);
  outline.cut();
  return outline.passages.sort((a, b) => a.start - b.start);
}
