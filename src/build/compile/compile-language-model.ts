import type { Corpus } from '../corpus/corpus.ts';
import type { Threads } from '../threads.ts';
import type { DevPair } from '../tune/candidate-lists.ts';
import { groupFiles, type DirectedSide } from './directed-corpus.ts';
import { listCorpusSentences, readSentences } from './target-text.ts';

export interface LanguageModelSettings {
  dev: readonly DevPair[];
  /** Files of text in the target language. */
  monolingual: readonly string[];
  /** Whether each file gets a language model of its own, and they are interpolated to suit the dev set. */
  interpolation: boolean;
}

/** The smallest files beyond this many are taken as one text. */
const MOST_TEXTS = 24;

/** Also says how like the dev set each segment's file is, from 0 to 1. */
export async function compileLanguageModel(
  corpus: Corpus,
  target: DirectedSide,
  settings: LanguageModelSettings,
  threads: Threads,
): Promise<{ bytes: Uint8Array; relevance: Float32Array }> {
  const groupOfFile = groupFiles(corpus, MOST_TEXTS);
  const texts = listCorpusSentences(corpus, target, groupOfFile);
  const devText = readSentences(
    settings.dev.map((pair) => pair.target),
    target,
  );
  const dev = settings.interpolation ? devText : undefined;
  const parallel = await threads.run('buildLanguageModel', { texts, dev });
  const relevance = Float32Array.from(
    corpus.lineOfSegment,
    (line) => parallel.relevance[groupOfFile[corpus.fileOfLine[line]]],
  );
  if (settings.monolingual.length === 0) return { bytes: parallel.bytes, relevance };

  const side = { language: target.language, vocabulary: target.vocabulary };
  const tasks = settings.monolingual.map((file) => ({
    file,
    side,
    languageModel: parallel.bytes,
    dev: devText,
  }));
  texts.push(...(await Array.fromAsync(threads.map('selectSentences', tasks))));
  return { bytes: (await threads.run('buildLanguageModel', { texts, dev })).bytes, relevance };
}
