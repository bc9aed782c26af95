import { mayHoldStructure } from '../markup/structure.ts';
import type { ModelReader } from '../model/model-reader.ts';
import { findTerms } from './glossary.ts';
import type { TextSetting } from './passage-job.ts';
import { Line, readPlainText, type Passage } from './passage.ts';
import { planRecall, type Recollection } from './recall.ts';
import { planSentences } from './sentence-plan.ts';
import type { TranslateOptions } from './translator.ts';
import { storedWithTerms } from './write-terms.ts';

/** A longer text of several passages must be the same as the user's, not just like it. */
const LONGEST_OUTLINED = 600;

/** The parsers of markup are loaded only for those who need them, as they would slow every isolate's start. */
export async function readPassages(document: string, options: TranslateOptions): Promise<Passage[]> {
  if ((options.format ?? 'text') === 'text' && !mayHoldStructure(document)) return readPlainText(document);
  const { readMarkup } = await import('../markup/index.ts');
  return readMarkup(document, options);
}

/** A text that the user has translated is one passage, whatever lines or markup it seems to have. */
export async function joinOwnText(
  text: string,
  passages: Passage[],
  setting: TextSetting,
  reader: ModelReader,
): Promise<Passage[]> {
  const own = passages[0]?.text === text.trim() ? undefined : await findOwnText(text, setting, reader);
  return own ? [own] : passages;
}

/** The text as one passage, if that would get the user's own translation. */
export async function findOwnText(
  text: string,
  { decoding, glossaries, convertScript }: TextSetting,
  reader: ModelReader,
): Promise<Passage | undefined> {
  if (decoding.stores.length === 0) return undefined;
  const whole = new Line(text.trim(), text.length - text.trimStart().length);
  const terms = findTerms(glossaries, whole.text, decoding);
  const isRead = text.length <= LONGEST_OUTLINED;
  const pieces = isRead ? planSentences(whole, terms, decoding).flatMap((each) => each.pieces) : [];
  const recall = planRecall(text, pieces, decoding);
  let found: Recollection | undefined;
  if (recall)
    await reader.runTasks([{ needs: recall.needs, run: (shards) => (found = recall.find(shards)) }]);
  if (!found) return undefined;
  // A term that their translation lacks overrules it.
  const hasTerms =
    isRead &&
    storedWithTerms(found.segment.translation, pieces, decoding.target, convertScript) !== undefined;
  return terms.length === 0 || (hasTerms && found.changes.length === 0) ? whole : undefined;
}
