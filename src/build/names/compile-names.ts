import { WordKind } from '../../core/examples/word-kind.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { keyOfName, NAME_TAG, rankOfName } from '../../core/names/name-table.ts';
import { loadAnalyser } from '../analysers.ts';
import type { DirectedSide } from '../compile/directed-corpus.ts';
import { EntryWriter, type FiledEntries } from '../compile/filed-entries.ts';
import type { Dictionaries } from '../dictionary/dictionaries.ts';

const CAPITALISED = /^(?:\p{Ll}{2,3} ){0,2}\p{Lu}/u;
/** In "Punjab state of India". Shorter words are a name's own: Rio de Janeiro. */
const DESCRIPTION = / \p{Ll}{4}.*/u;
/** What a recogniser can give as one name. */
const ONE_NAME = /^(?:\p{sc=Han}{2,10}|\p{Lu}[\p{L}'’-]+)$/u;
/** A name that the corpus has no more often than this teaches the language model about names in general. */
const RAREST_KEPT_NAME = 2;

/** The rules of a direction, and after them the best translation of each name that a dictionary has. */
export function withNames(
  rules: FiledEntries,
  { general, names }: Dictionaries,
  side: DirectedSide,
): FiledEntries {
  const language = getLanguage(side.language);
  const writer = new EntryWriter();
  writer.append(rules);
  const filed = new Set<string>();
  const file = (source: string, target: string): void => {
    if (!ONE_NAME.test(source) || !(language.cased || CAPITALISED.test(target))) return;
    const name = language
      .tokenise(source, loadAnalyser(side.language))
      .reduce((text, { word }) => text + word, '');
    if (filed.has(name)) return;
    filed.add(name);
    writer.records.text(target.replace(DESCRIPTION, ''));
    writer.file(keyOfName(name), rankOfName(name, side.vocabulary.length));
  };
  for (const { source, target, inflected } of [general, names].flat()) if (!inflected) file(source, target);
  // 阿尔伯特·爱因斯坦 also tells what 阿尔伯特 is.
  for (const { source, target } of general) {
    if (!(source + target).includes('·')) continue;
    const [parts, translations] = [source, target].map((text) => text.split(/[· ]/));
    if (parts.length === translations.length) parts.forEach((part, i) => file(part, translations[i]));
  }
  return writer.finish();
}

/** The side as a language model should see it, with one tag for all its rare names. */
export function withNameTag(side: DirectedSide): DirectedSide {
  const counts = new Uint32Array(side.vocabulary.length);
  for (const word of side.words) counts[word]++;
  const vocabulary = side.vocabulary.map((word, id) =>
    counts[id] <= RAREST_KEPT_NAME && side.kinds[id] & WordKind.name && CAPITALISED.test(word)
      ? NAME_TAG
      : word,
  );
  return { ...side, vocabulary };
}
