import { getLanguage } from '../../core/lang/index.ts';
import { AlignmentWriter, forEachLink } from '../align/alignment-writer.ts';
import type { Alignment, CorpusSide } from '../corpus/corpus.ts';

type Side = Pick<CorpusSide, 'language' | 'starts' | 'words' | 'vocabulary'>;
type Link = [number, number];

/** How many words may stand between a negator and the word that it negates: 不 太 开心. */
const REACH = 2;
/** The same, for a negator that would explain the other side's: not at all interested. */
const SCOPE = 4;

/**
 * Links a negator to a word that has it as an affix (不 开心, unhappy), where the aligner linked only the word after
 * it. That word would otherwise make a rule that says the opposite (开心, unhappy).
 */
export function tieNegators(sides: readonly [Side, Side], alignment: Alignment): Alignment {
  const [isNegator, hasAffix] = (['isNegator', 'mayHaveNegatingAffix'] as const).map((test) =>
    sides.map(({ language, vocabulary }) => vocabulary.map((word) => getLanguage(language)[test]?.(word))),
  );
  const isHeadFinal = sides.map(({ language }) => getLanguage(language).headFinal);
  const writer = new AlignmentWriter();
  alignment.scores.forEach((score, segment) => {
    const links: Link[] = [];
    forEachLink(alignment, segment, (...link) => links.push(link));
    const words = sides.map(({ starts, words: all }) => all.subarray(starts[segment], starts[segment + 1]));
    // A head-final language negates with an ending too: 幸せ ではない.
    const negatorNear = (side: number, position: number, gap: number): number => {
      const last = position + (isHeadFinal[side] ? 1 + gap : 0);
      return words[side].findLastIndex(
        (word, at) => at <= last && at >= position - 1 - gap && isNegator[side][word],
      );
    };
    for (const link of links.slice()) {
      for (const side of [0, 1]) {
        const affixed = link[1 - side];
        if (!hasAffix[1 - side][words[1 - side][affixed]] || negatorNear(1 - side, affixed, SCOPE) >= 0)
          continue;
        const tie = link.with(side, negatorNear(side, link[side], REACH)) as Link;
        if (tie[side] >= 0 && !links.some(([first, second]) => first === tie[0] && second === tie[1]))
          links.push(tie);
      }
    }
    for (const link of links) writer.link(...link);
    writer.endSegment(score);
  });
  return writer.finish();
}
