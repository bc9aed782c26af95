import { parsePieces } from '../../core/syntax/parse-pieces.ts';
import { NO_HEAD, RELATIONS } from '../../core/syntax/parse.ts';
import { splitSentences, splitUnits } from '../../core/text/sentences.ts';
import { loadAnalyser } from '../analysers.ts';
import { piecesOf, type CorpusSide } from './corpus.ts';
import type { PackedPieces } from './tokenised-lines.ts';

const PARATAXIS = RELATIONS.indexOf('parataxis');

export type Trees = Pick<CorpusSide, 'tags' | 'heads' | 'relations'>;

/** A thread's task: parses segments in the units that the decoder would, and hangs them from the first root. */
export function parseSegments(batch: PackedPieces & { language: string }): Trees {
  const analyser = loadAnalyser(batch.language);
  const { length } = batch.tokens;
  const trees = {
    tags: new Uint8Array(length),
    heads: new Int16Array(length),
    relations: new Uint8Array(length),
  };
  for (let segment = 0; segment + 1 < batch.starts.length; segment++) {
    const base = batch.starts[segment];
    let offset = 0;
    let root = NO_HEAD;
    for (const unit of splitSentences(piecesOf(batch, segment)).flatMap(splitUnits)) {
      const { tags, heads, relations } = parsePieces(analyser, unit);
      trees.tags.set(tags, base + offset);
      trees.relations.set(relations, base + offset);
      for (let i = 0; i < unit.length; i++) {
        trees.heads[base + offset + i] = heads[i] === NO_HEAD ? root : offset + heads[i];
        if (heads[i] !== NO_HEAD) continue;
        if (root === NO_HEAD) root = offset + i;
        else trees.relations[base + offset + i] = PARATAXIS;
      }
      offset += unit.length;
    }
  }
  return trees;
}
