// A triangulated layer has the first leg's source words, the second's target words, and rules that join the two.
import { getLanguage } from '../../core/lang/index.ts';
import { ByteReader } from '../../core/model/bytes.ts';
import { LanguageModel } from '../../core/model/language-model.ts';
import type { Legs } from '../../core/model/route.ts';
import { keyOfName, rankOfName } from '../../core/names/name-table.ts';
import { createCutter, LONGEST_ENTRY } from '../compile/dictionary-rules.ts';
import { EntryWriter, type FiledEntries } from '../compile/filed-entries.ts';
import { outerSlotsOf } from '../compile/plain-treelets.ts';
import { RuleRanker } from '../compile/rule-ranker.ts';
import { loadDictionaries } from '../dictionary/dictionaries.ts';
import { FileSource } from '../publish/model-folder.ts';
import { forEachSourceSide } from './source-sides.ts';
import { StoredLayer } from './stored-layer.ts';
import { TriangulatedRules } from './triangulated-rules.ts';

export interface StoredLegs {
  legs: Legs;
  objectFolder: string;
}

export function readLegs({ legs, objectFolder }: StoredLegs): Promise<StoredLayer[]> {
  return Promise.all(legs.map((direction) => StoredLayer.read({ direction, objectFolder })));
}

/** A thread's task: the layer's entries, filed under the first leg's ranks. */
export async function triangulate(stored: StoredLegs): Promise<FiledEntries> {
  const [first, second] = await readLegs(stored);
  const [{ from, to: via }, { to, objects }] = stored.legs;
  const model = await new FileSource(stored.objectFolder).read(objects.languageModel);
  const rules = new TriangulatedRules(first, second);
  const ranker = new RuleRanker(
    rules,
    new LanguageModel(model, objects.languageModel),
    second.layer.targetVocabulary,
  );

  const { general } = await loadDictionaries(from, via, { dictionary: true });
  const cut = createCutter({ language: from, vocabulary: first.layer.sourceVocabulary });
  const entries = Array.from(new Set(general.map(({ source }) => source)), (source) =>
    cut(source).map(({ word }) => word),
  ).filter(({ length }) => length > 0 && length <= LONGEST_ENTRY);

  const writer = new EntryWriter();
  forEachSourceSide(first, entries, (side) => {
    const { key, pattern, ranks } = side;
    const count = rules.load(side);
    if (count === 0) return;
    const best = ranker.choose(
      Array.from({ length: count }, (_, number) => number),
      outerSlotsOf(pattern),
    );
    if (best.length === 0) return;
    ranker.write(best, writer.records);
    writer.file(key, ranks[pattern.rarestWord(ranks)]);
  });
  if (getLanguage(via).cased && getLanguage(to).cased) copyNames(first, entries, writer);
  return writer.finish();
}

/** A name is spelled in the target as in the pivot language, unless a rule knows better. */
function copyNames(first: StoredLayer, entries: readonly string[][], writer: EntryWriter): void {
  const reader = new ByteReader();
  for (const name of new Set(entries.map((words) => words.join('')))) {
    const [key, rank] = [keyOfName(name), rankOfName(name, first.layer.sourceVocabulary.size)];
    if (!first.find(key, rank, reader)) continue;
    writer.records.text(reader.text());
    writer.file(key, rank);
  }
}
