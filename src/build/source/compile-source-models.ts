import { getLanguage } from '../../core/lang/index.ts';
import type { SourceColumns } from '../../core/source/source-models.ts';
import { sidesFrom, type AlignedCorpus } from '../corpus/corpus.ts';
import { loadDictionary } from '../dictionary/index.ts';
import { compileSynonyms } from './compile-synonyms.ts';
import { trainAccentuator } from './train-accentuator.ts';
import { trainPunctuator } from './train-punctuator.ts';
import { trainRecaser } from './train-recaser.ts';

export interface SourceSettings {
  from: string;
  /** On unless false. */
  punctuation?: boolean;
  /** On unless false. */
  recaser?: boolean;
  synonyms?: boolean;
}

/** Trains what a direction needs to make its input more like its corpus. */
export async function compileSourceModels(
  aligned: AlignedCorpus,
  { from, punctuation = true, recaser = true, synonyms = false }: SourceSettings,
): Promise<SourceColumns> {
  const [source, target] = sidesFrom(aligned.corpus, from);
  const { cased, spaced } = getLanguage(from);
  const columns: SourceColumns = {};
  if (punctuation) columns.punctuator = trainPunctuator(aligned.corpus, source);
  if (recaser && cased) columns.recaser = trainRecaser(aligned.corpus, source, true);
  const accentuator = trainAccentuator(source.lines.filter((_line, i) => !aligned.corpus.heldOut[i]));
  if (accentuator) columns.accentuator = accentuator;
  if (synonyms && !spaced) {
    columns.synonyms = compileSynonyms(aligned, from, await loadDictionary(from, target.language));
  }
  return columns;
}
