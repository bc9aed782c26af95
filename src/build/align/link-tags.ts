import { getLanguage } from '../../core/lang/index.ts';
import { valueOfTag } from '../../core/text/numbers.ts';
import { isTag } from '../../core/text/token.ts';
import { piecesOf, type Alignment, type Corpus } from '../corpus/corpus.ts';
import { AlignmentWriter, forEachLink } from './alignment-writer.ts';

/** Links each tagged token to its equal on the other side and to nothing else, so that rules can copy it. */
export function linkTags(corpus: Corpus, alignment: Alignment): Alignment {
  const writer = new AlignmentWriter();
  alignment.scores.forEach((score, segment) => {
    const [first, second] = corpus.sides.map((side) =>
      piecesOf(side, segment).map((piece) =>
        isTag(piece.word) ? valueOfTag(getLanguage(side.language), piece) : undefined,
      ),
    );
    forEachLink(alignment, segment, (row, column) => {
      if (first[row] === undefined && second[column] === undefined) writer.link(row, column);
    });
    if (alignment.starts[segment] < alignment.starts[segment + 1]) {
      first.forEach((value, row) => {
        const column = value === undefined ? -1 : second.indexOf(value);
        if (column < 0) return;
        writer.link(row, column);
        second[column] = undefined;
      });
    }
    writer.endSegment(score);
  });
  return writer.finish();
}
