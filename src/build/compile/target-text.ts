// The target language's text, as the language model hashes its words.
import { hashText } from '../../core/hash.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { hashWords } from '../../core/model/keys.ts';
import { tokeniseForModel } from '../../core/text/numbers.ts';
import { cutTokens, keptWhole } from '../../core/text/pieces.ts';
import { splitSentences } from '../../core/text/sentences.ts';
import { isTag } from '../../core/text/token.ts';
import { loadAnalyser } from '../analysers.ts';
import { piecesOf, sidesFrom, type Corpus } from '../corpus/corpus.ts';
import { SentenceWriter, type Sentences } from '../ngrams/ngram-index.ts';
import type { DirectedSide } from './directed-corpus.ts';

/** One text for each group of the corpus' files. */
export function listCorpusSentences(
  corpus: Corpus,
  cased: DirectedSide,
  groupOfFile: Uint8Array,
): Sentences[] {
  const [side] = sidesFrom(corpus, cased.language);
  const { hashes } = hashWords(cased.vocabulary);
  const writers = Array.from(new Set(groupOfFile), () => new SentenceWriter());
  corpus.heldOut.forEach((isHeldOut, line) => {
    if (isHeldOut) return;
    let token = side.starts[corpus.lineStarts[line]];
    for (const { length } of splitSentences(
      piecesOf(side, corpus.lineStarts[line], corpus.lineStarts[line + 1]),
    )) {
      const words = cased.words.subarray(token, (token += length)).map((word) => hashes[word]);
      writers[groupOfFile[corpus.fileOfLine[line]]].add(words);
    }
  });
  return writers.map((writer) => writer.finish());
}

/** Returns a function that cuts and cases a line from outside the corpus as the corpus' own lines are. */
export function createLineReader({
  language: code,
  vocabulary,
}: Pick<DirectedSide, 'language' | 'vocabulary'>): (line: string) => number[][] {
  const language = getLanguage(code);
  const analyser = loadAnalyser(code);
  // The commonest spelling comes last, and so stays.
  const usual = new Map(vocabulary.toReversed().map((spelling) => [spelling.toLowerCase(), spelling]));
  const isKnown = keptWhole(language, (word) => usual.has(word));
  return (line) =>
    splitSentences(cutTokens(tokeniseForModel(language, line, analyser), isKnown)).map((sentence) =>
      sentence.map(({ word, text }, position) =>
        hashText(isTag(word) ? word : position === 0 || text === word ? (usual.get(word) ?? text) : text),
      ),
    );
}

export function readSentences(lines: readonly string[], side: DirectedSide): Sentences {
  const writer = new SentenceWriter();
  for (const sentence of lines.flatMap(createLineReader(side))) writer.add(sentence);
  return writer.finish();
}
