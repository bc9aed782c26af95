import type { Passage } from '../translate/passage.ts';
import type { TranslateOptions } from '../translate/translator.ts';
import { HtmlReader } from './html.ts';
import { readMarkdown } from './markdown.ts';
import { Outline } from './outline.ts';

export { DEEPEST_MARKUP } from './limits.ts';

/** The passages of an HTML, XML or Markdown document, in order of their starts. */
export function readMarkup(document: string, options: TranslateOptions): Passage[] {
  const outline = new Outline(document);
  if (options.format === 'markdown') readMarkdown(document, outline);
  else new HtmlReader(outline, options).read(document, 0);
  outline.cut();
  return outline.passages.sort((a, b) => a.start - b.start);
}
