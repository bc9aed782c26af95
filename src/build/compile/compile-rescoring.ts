import { Example } from '../../core/examples/example.ts';
import { hashWords } from '../../core/model/keys.ts';
import { RescoringModels, type RescoringColumns } from '../../core/rescore/rescoring-models.ts';
import { VIEWS, type ViewName } from '../../core/rescore/views.ts';
import { analyserBytes } from '../analysers.ts';
import { buildLanguageModel } from '../ngrams/language-model.ts';
import { SentenceWriter } from '../ngrams/ngram-index.ts';
import { loadExample, renderingOf, type DirectedCorpus } from './directed-corpus.ts';
import { classifyWords } from './word-classes.ts';

/** A thread's task: an n-gram model of each view of the corpus. */
export function compileRescoring({
  corpus,
  views,
}: {
  corpus: DirectedCorpus;
  views: readonly ViewName[];
}): Uint8Array {
  const { source, target } = corpus;
  const columns: RescoringColumns = {};
  if (views.includes('dependencies'))
    columns.targetAnalyser = Uint8Array.from(analyserBytes(target.language));
  if (views.includes('wordClasses')) columns.classOfWord = classifyWords(target);
  const { hashes } = hashWords(target.vocabulary);
  const example = new Example();
  for (const name of views) {
    const writer = new SentenceWriter();
    for (let segment = 0; segment < corpus.lineOfSegment.length; segment++) {
      if (!loadExample(corpus, segment, example)) continue;
      const context = {
        sourceWords: source.words.subarray(source.starts[segment], source.starts[segment + 1]),
        wordClasses: columns.classOfWord,
        parse: (): Int16Array => example.target.heads,
      };
      for (const sequence of VIEWS[name].sequences(renderingOf(example, hashes), context))
        writer.add(sequence);
    }
    columns[name] = buildLanguageModel({
      texts: [writer.finish()],
      order: VIEWS[name].order,
      entryLimit: VIEWS[name].entryLimit,
    }).bytes;
  }
  return RescoringModels.pack(columns);
}
