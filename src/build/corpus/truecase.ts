import { getLanguage } from '../../core/lang/index.ts';
import { Recaser } from '../../core/source/recaser.ts';
import { isTag } from '../../core/text/token.ts';
import { loadAnalyser } from '../analysers.ts';
import { Interner } from '../columns.ts';
import { markTellingTokens, trainRecaser } from '../source/train-recaser.ts';
import { piecesOf, rankByFrequency, type Corpus, type CorpusSide } from './corpus.ts';

/**
 * The side's words as a translation should write them in mid-sentence. A word keeps its own case where that
 * tells something. Elsewhere a recaser chooses: by the words around it, or unless `inContext` by its habit.
 */
export function truecase(
  corpus: Corpus,
  side: CorpusSide,
  inContext = true,
): { words: Int32Array; vocabulary: string[] } {
  const spellings = new Interner();
  const spellingOfForm = side.forms.map(({ word, text }) => spellings.add(isTag(word) ? word : text));
  const ids = side.tokens.map((form) => spellingOfForm[form]);
  if (getLanguage(side.language).cased) {
    const telling = markTellingTokens(corpus, side);
    const recaser = new Recaser(trainRecaser(corpus, side, inContext), 'the recaser');
    side.lines.forEach((_, line) => {
      const [first, end] = [corpus.lineStarts[line], corpus.lineStarts[line + 1]];
      const spell = recaser.speller(piecesOf(side, first, end), loadAnalyser(side.language));
      for (let token = side.starts[first]; token < side.starts[end]; token++) {
        if (!telling[token]) ids[token] = spellings.add(spell(token - side.starts[first]));
      }
    });
  }
  return rankByFrequency(side.starts, ids, spellings.texts);
}
