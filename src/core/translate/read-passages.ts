import { mayHoldStructure } from '../markup/structure.ts';
import { readPlainText, type Passage } from './passage.ts';
import type { TranslateOptions } from './translator.ts';

/** The parsers of markup are loaded only for those who need them, as they would slow every isolate's start. */
export async function readPassages(document: string, options: TranslateOptions): Promise<Passage[]> {
  if ((options.format ?? 'text') === 'text' && !mayHoldStructure(document)) return readPlainText(document);
  const { readMarkup } = await import('../markup/index.ts');
  return readMarkup(document, options);
}
