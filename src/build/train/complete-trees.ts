import { Random } from '../../core/random.ts';
import type { AnalyserFields } from '../../core/syntax/analyser.ts';
import { addTags, ArcScorer } from '../../core/syntax/arc-scorer.ts';
import { Lexicon } from '../../core/syntax/lexicon.ts';
import { labelChain, scoreLabels } from '../../core/syntax/linear-model.ts';
import { TAGS } from '../../core/syntax/parse.ts';
import { describeWords, taggingSequence, type Words } from '../../core/syntax/tagger.ts';
import { type GuidedSentence, UNKNOWN } from './project-trees.ts';
import { bestHeadsWithBonus, type ParserExample } from './train-parser.ts';

const MOST_TREES = 16_000;
/** A sentence is well aligned if this share of its words have a projected head. */
const LEAST_PROJECTED = 0.4;
/** What a projected arc is worth. The parser overrules it where the treebanks clearly have another convention. */
const ARC_NATS = 3;
/** What a projected tag is worth, in units of the tagger's weights. */
const TAG_BONUS = 60;
const CARRIED_TAGS = new Set(['NOUN', 'VERB', 'ADJ']);
const FUNCTION_TAGS = new Set(['AUX', 'ADP', 'INTJ']);

/** A seeded sample of the well-aligned sentences, as the analyser parses them when led by their translations. */
export function completeTrees(guided: readonly GuidedSentence[], fields: AnalyserFields): ParserExample[] {
  const lexicon = new Lexicon(fields);
  const bonus = ARC_NATS / fields.natsPerUnit;
  const candidates = guided.filter(
    ({ heads }) => heads.filter((head) => head !== UNKNOWN).length >= LEAST_PROJECTED * heads.length,
  );
  new Random(1).shuffle(candidates);
  const trees: ParserExample[] = [];
  for (const { tokens, tags, heads } of candidates) {
    if (trees.length === MOST_TREES) break;
    const untagged = describeWords(tokens, lexicon);
    const chosen = chooseTags(untagged, tags, fields.tagger);
    if (chosen.some((tag, word) => changesHead(TAGS[tag], TAGS[tags[word]]))) continue;
    const words = addTags(untagged, chosen);
    const favour = (head: number, word: number): number => (heads[word] === head ? bonus : 0);
    trees.push({ words, heads: bestHeadsWithBonus(new ArcScorer(words, fields.parser), favour) });
  }
  return trees;
}

/** A verb heads its clause and a function word does not, so 想 as "want" or 请 as "please" turns arcs round. */
function changesHead(own: string, projected: string): boolean {
  return (own === 'VERB' && FUNCTION_TAGS.has(projected)) || (projected === 'VERB' && FUNCTION_TAGS.has(own));
}

/** The tagger's tags, except where it thinks the projected one nearly as good. Auxiliaries stay. */
function chooseTags(words: Words, projected: readonly number[], tagger: Int8Array): Uint8Array {
  const sequence = taggingSequence(words);
  const scores = scoreLabels(sequence, tagger);
  return labelChain(sequence, tagger).map((own, word) => {
    const tag = projected[word];
    if (!CARRIED_TAGS.has(TAGS[tag]) || TAGS[own] === 'AUX') return own;
    const row = word * TAGS.length;
    return scores[row + own] - scores[row + tag] < TAG_BONUS ? tag : own;
  });
}
