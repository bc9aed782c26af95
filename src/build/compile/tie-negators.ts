import { getLanguage } from '../../core/lang/index.ts';
import { AlignmentWriter, forEachLink } from '../align/alignment-writer.ts';
import type { Alignment, CorpusSide } from '../corpus/corpus.ts';

type Side = Pick<CorpusSide, 'language' | 'starts' | 'words' | 'vocabulary'>;
type Link = [number, number];

/** How many words may stand between a negator and the word that it negates: 不 太 开心. */
const REACH = 2;
/** How far a negator's effect may reach: not going to be very happy. */
const SCOPE = 5;

/**
 * Where a negated word's translation has no negator before it, it holds the negation itself (不 开心, unhappy). The
 * negator is then linked to it too, or the rest would make a rule that says the opposite (开心, unhappy).
 */
export function tieNegators(sides: readonly [Side, Side], alignment: Alignment): Alignment {
  const [isNegator, isFunctionWord] = (['isNegator', 'isFunctionWord'] as const).map((test) =>
    sides.map(({ language, vocabulary }) => vocabulary.map((word) => getLanguage(language)[test](word))),
  );
  const writer = new AlignmentWriter();
  alignment.scores.forEach((score, segment) => {
    const links: Link[] = [];
    forEachLink(alignment, segment, (...link) => links.push(link));
    const words = sides.map(({ starts, words: all }) => all.subarray(starts[segment], starts[segment + 1]));
    const linksOf = (side: number, position: number): Link[] =>
      links.filter((link) => link[side] === position);
    const isNegatedAt = (side: number, position: number): boolean =>
      words[side].subarray(Math.max(0, position - SCOPE), position + 1).some((word) => isNegator[side][word]);
    const added: Link[] = [];
    words.forEach((own, side) => {
      own.forEach((word, negator) => {
        if (!isNegator[side][word]) return;
        const following = Array.from({ length: REACH + 1 }, (_, i) => negator + 1 + i);
        const negated = following.find(
          (at) => !isFunctionWord[side][own[at]] && linksOf(side, at).length > 0,
        );
        const counterparts = linksOf(side, negated ?? -1).map((link) => link[1 - side]);
        const tied = linksOf(side, negator).map((link) => link[1 - side]);
        if (counterparts.some((at) => tied.includes(at) || isNegatedAt(1 - side, at))) return;
        for (const at of counterparts) added.push(side === 0 ? [negator, at] : [at, negator]);
      });
    });
    for (const link of [...links, ...added]) writer.link(...link);
    writer.endSegment(score);
  });
  return writer.finish();
}
