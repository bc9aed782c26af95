import { getLanguage } from '../../core/lang/index.ts';
import { AlignmentWriter, forEachLink } from '../align/alignment-writer.ts';
import type { Alignment, CorpusSide } from '../corpus/corpus.ts';

type Side = Pick<CorpusSide, 'language' | 'starts' | 'words' | 'vocabulary'>;
type Link = [number, number];

/** How many words may stand between a negator and the word that it negates: 不 太 开心. */
const REACH = 2;

/**
 * Where a negator has no counterpart, the other side has its sense inside a word (不 开心, unhappy). The
 * negator is linked to that word too, or the rest would make a rule that says the opposite (开心, unhappy).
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
    const isNegatorAt = (side: number, position: number): boolean => isNegator[side][words[side][position]];
    const lone = words.map((own, side) =>
      Array.from(own.keys()).filter(
        (at) =>
          isNegatorAt(side, at) && !linksOf(side, at).some((link) => isNegatorAt(1 - side, link[1 - side])),
      ),
    );
    const side = lone[0].length > 0 ? 0 : 1;
    for (const negator of lone[1 - side].length > 0 ? [] : lone[side]) {
      const following = Array.from({ length: REACH + 1 }, (_, i) => negator + 1 + i);
      const negated = following.find(
        (at) => !isFunctionWord[side][words[side][at]] && linksOf(side, at).length > 0,
      );
      const tied = linksOf(side, negator).map((link) => link[1 - side]);
      for (const link of negated === undefined ? [] : linksOf(side, negated)) {
        if (!tied.includes(link[1 - side])) links.push(link.with(side, negator) as Link);
      }
    }
    for (const link of links) writer.link(...link);
    writer.endSegment(score);
  });
  return writer.finish();
}
