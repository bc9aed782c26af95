import { packObject } from '../../core/model/object.ts';
import {
  ALWAYS,
  caseFeatures,
  isUnsettled,
  NEVER,
  RECASER_KIND,
  UNSEEN,
  type RecaserFields,
} from '../../core/source/recaser.ts';
import { WordRun } from '../../core/source/word-run.ts';
import { Lexicon } from '../../core/syntax/lexicon.ts';
import { capitalise } from '../../core/text/capitalise.ts';
import { isTag } from '../../core/text/token.ts';
import { loadAnalyser } from '../analysers.ts';
import { piecesOf, sampleLines, type Corpus, type CorpusSide } from '../corpus/corpus.ts';
import { Examples } from './examples.ts';

/** A word after one of these has its capital from its position. */
const OPENS_SENTENCE = /^[.?!¿¡:"“‘'(\-—]+$/;
const CAPITAL = /\p{Lu}/u;
const SMALL_WORD = /(?:^|\s)\p{Ll}/u;
/** A word that is never seen where case tells is written as it is seen most. */
const WEIGHT_ELSEWHERE = 1e-4;
/** The share of capitals from which each habit after `NEVER` starts. */
const HABIT_SHARES = [0.005, 0.05, 0.2, 0.5, 0.8, 0.95, 0.995];

/**
 * 1 for each token whose case tells something: not at a sentence's start, and not in a line without capitals
 * or with one on every word.
 */
export function markTellingTokens({ lineStarts }: Corpus, side: CorpusSide): Uint8Array {
  const opens = side.forms.map(({ word }) => OPENS_SENTENCE.test(word));
  const telling = new Uint8Array(side.tokens.length);
  side.lines.forEach((text, line) => {
    if (!CAPITAL.test(text) || !SMALL_WORD.test(text)) return;
    for (let token = side.starts[lineStarts[line]] + 1; token < side.starts[lineStarts[line + 1]]; token++) {
      telling[token] = Number(!opens[side.tokens[token - 1]]);
    }
  });
  return telling;
}

/** Unless `inContext`, each word just gets its commoner case. */
export function trainRecaser(corpus: Corpus, side: CorpusSide, inContext: boolean): Uint8Array {
  const telling = markTellingTokens(corpus, side);
  const hasCapital = side.forms.map(({ word, text }) => Number(!isTag(word) && word !== text));
  const [totals, capitals] = [0, 1].map(() => new Float64Array(side.vocabulary.length));
  const formCounts = new Float64Array(side.forms.length);
  const usualCapitalised = new Map<number, number>();
  side.tokens.forEach((form, token) => {
    const word = side.words[token];
    const weight = telling[token] || WEIGHT_ELSEWHERE;
    totals[word] += weight;
    if (!hasCapital[form]) return;
    capitals[word] += weight;
    formCounts[form] += weight;
    if (formCounts[form] >= formCounts[usualCapitalised.get(word) ?? form]) usualCapitalised.set(word, form);
  });
  const habits = side.vocabulary.map((_, word) => habitOf(capitals[word], totals[word]));

  const trainContexts = (): Uint8Array => {
    const examples = new Examples(2);
    for (const line of sampleLines(corpus)) {
      const [first, end] = [corpus.lineStarts[line], corpus.lineStarts[line + 1]];
      const start = side.starts[first];
      // Each word's habit is taken without this sighting, or it would give the answer away.
      const known = Array.from(side.words.subarray(start, side.starts[end]), (word, i) => {
        if (!telling[start + i]) return habits[word];
        return totals[word] < 2
          ? UNSEEN
          : habitOf(capitals[word] - hasCapital[side.tokens[start + i]], totals[word] - 1);
      });
      let run: WordRun | undefined;
      known.forEach((habit, i) => {
        if (!telling[start + i] || !isUnsettled(habit)) return;
        run ??= new WordRun(piecesOf(side, first, end), loadAnalyser(side.language));
        examples.add(caseFeatures(run, known, i), hasCapital[side.tokens[start + i]]);
      });
    }
    return examples.train(16);
  };

  const fields: RecaserFields = {
    ...Lexicon.build(new Map(side.vocabulary.map((word, id) => [word, habits[id]]))).columns,
    spellings: Array.from(usualCapitalised)
      .filter(
        ([word, form]) =>
          habits[word] !== NEVER && side.forms[form].text !== capitalise(side.forms[form].word),
      )
      .map(([, form]) => side.forms[form].text)
      .join(' '),
    ...(inContext && { contexts: trainContexts() }),
  };
  return packObject(RECASER_KIND, fields);
}

function habitOf(capitals: number, total: number): number {
  return ALWAYS - HABIT_SHARES.filter((share) => capitals <= share * total).length;
}
