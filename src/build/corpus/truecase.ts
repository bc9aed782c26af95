import { getLanguage } from '../../core/lang/index.ts';
import { isTag } from '../../core/text/token.ts';
import { Interner } from '../columns.ts';
import { rankByFrequency, type Corpus, type CorpusSide } from './corpus.ts';

/** A word after one of these has its capital from its position. */
const OPENS_SENTENCE = /^[.?!:"“‘'(\-—]+$/;
const CAPITAL = /\p{Lu}/u;
const SMALL_WORD = /(?:^|\s)\p{Ll}/u;

/**
 * The side's words as a translation should write them in mid-sentence. A word keeps its own case where that
 * tells something, and elsewhere takes its usual one: at a sentence's start, and in a line without capitals
 * or with one on every word.
 */
export function truecase(corpus: Corpus, side: CorpusSide): { words: Int32Array; vocabulary: string[] } {
  const spellings = new Interner();
  const spellingOfForm = side.forms.map(({ word, text }) => spellings.add(isTag(word) ? word : text));
  const ids = side.tokens.map((form) => spellingOfForm[form]);
  if (!getLanguage(side.language).cased) return rankByFrequency(side.starts, ids, spellings.texts);

  const opens = side.forms.map(({ word }) => OPENS_SENTENCE.test(word));
  const telling = new Uint8Array(ids.length);
  const counts = new Float64Array(spellings.texts.length);
  side.lines.forEach((text, line) => {
    const isCased = CAPITAL.test(text) && SMALL_WORD.test(text);
    const start = side.starts[corpus.lineStarts[line]];
    for (let token = start; token < side.starts[corpus.lineStarts[line + 1]]; token++) {
      telling[token] = Number(isCased && token > start && !opens[side.tokens[token - 1]]);
      // A word that is never seen where case tells is written as it is seen most.
      counts[ids[token]] += telling[token] ? 1 : 1e-4;
    }
  });

  const usual = new Int32Array(side.vocabulary.length).fill(-1);
  ids.forEach((spelling, token) => {
    const word = side.words[token];
    if (usual[word] < 0 || counts[spelling] > counts[usual[word]]) usual[word] = spelling;
  });
  return rankByFrequency(
    side.starts,
    ids.map((spelling, token) => (telling[token] ? spelling : usual[side.words[token]])),
    spellings.texts,
  );
}
