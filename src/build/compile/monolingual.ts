import { LanguageModel } from '../../core/model/language-model.ts';
import { readLines } from '../corpus/lines.ts';
import { SentenceWriter, type Sentences } from '../ngrams/ngram-index.ts';
import type { DirectedSide } from './directed-corpus.ts';
import { createLineReader } from './target-text.ts';

export interface MonolingualTask {
  file: string;
  side: Pick<DirectedSide, 'language' | 'vocabulary'>;
  /** A model of the parallel corpus. */
  languageModel: Uint8Array;
  dev: Sentences;
}

/** A sentence is kept unless it is more perplexing than this share of the dev set. */
const USUAL_SHARE = 0.95;

/** A thread's task: the sentences of a file that read like the dev set's, by their perplexity. */
export async function selectSentences({
  file,
  side,
  languageModel,
  dev,
}: MonolingualTask): Promise<Sentences> {
  const model = new LanguageModel(languageModel, 'the language model');
  const costPerWord = (words: readonly number[]): number => model.sentenceCost(words) / (words.length + 1);
  const devCosts = Float64Array.from(dev.starts.subarray(1), (end, i) =>
    costPerWord([...dev.words.subarray(dev.starts[i], end)]),
  ).sort();
  const highest = devCosts[Math.floor(devCosts.length * USUAL_SHARE)] ?? Infinity;
  const readLine = createLineReader(side);
  const writer = new SentenceWriter();
  for await (const line of readLines(file)) {
    for (const sentence of readLine(line)) if (costPerWord(sentence) <= highest) writer.add(sentence);
  }
  return writer.finish();
}
