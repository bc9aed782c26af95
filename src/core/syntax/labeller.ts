import { mix } from '../hash.ts';
import { reachOf, type TaggedWords } from './arc-scorer.ts';
import { bestLabel, scoreLabels, type Sequence, type Weights } from './linear-model.ts';
import { NO_HEAD, RELATIONS } from './parse.ts';
import { ABSENT, createColumns, Templates } from './templates.ts';

export const ROOT = RELATIONS.indexOf('root');

// `first…` and `last…` describe a word's outermost dependents, and `children` the set of all their tags.
// `inner…` and `outer…` describe its siblings towards and away from the head.
const ATTRIBUTES = [
  ...([
    'side',
    'reach',
    'headWord',
    'headTag',
    'headSuffix',
    'grandTag',
    'headChildren',
    'headFirst',
  ] as const),
  ...([
    'children',
    'firstWord',
    'firstTag',
    'lastWord',
    'innerWord',
    'innerTag',
    'outerWord',
    'outerTag',
  ] as const),
];
const TEMPLATES = new Templates<(typeof ATTRIBUTES)[number] | keyof TaggedWords>(
  `word side, tag headTag reach, word headTag side, tag headWord side, word headWord, tag suffix1 side,
  tag suffix2 headTag, tag prefix1 side, tag headSuffix side, tag tags side, tag shape headTag side,
  tag-1 tag tag+1 side, tag word-1 side, tag word+1 side, tag headTag grandTag side, tag children side,
  tag headChildren side, tag headFirst side, tag firstWord headTag side, tag firstTag headTag side,
  headWord firstWord, tag lastWord side, tag opener headTag side, tag closer headTag side,
  tag innerWord side, tag outerWord side, tag headTag innerTag outerTag side, word outerTag innerTag`.split(
    /,\s+/,
  ),
  'relation',
);

/** The features from which each word's relation to its head is chosen. */
export function describeArcs(words: TaggedWords, heads: Int16Array): Sequence {
  const { length } = heads;
  const { word, tag } = words;
  const arcs = createColumns(ATTRIBUTES, length);
  const latestChild = new Array<number>(length).fill(NO_HEAD);
  for (let i = 0; i < length; i++) {
    const head = heads[i];
    if (head === NO_HEAD) continue;
    const side = head < i ? 1 : 2;
    arcs.side[i] = side;
    arcs.reach[i] = reachOf(head, i);
    arcs.headWord[i] = word[head];
    arcs.headTag[i] = tag[head];
    arcs.headSuffix[i] = words.suffix2[head];
    arcs.grandTag[i] = heads[head] === NO_HEAD ? ABSENT : tag[heads[head]];
    arcs.children[head] |= 1 << tag[i];
    arcs.lastWord[head] = mix(side, word[i]);
    const previous = latestChild[head];
    latestChild[head] = i;
    if (previous === NO_HEAD) {
      arcs.firstWord[head] = mix(side, word[i]);
      arcs.firstTag[head] = mix(side, tag[i]);
    } else if (arcs.side[previous] === side) {
      const inner = head < i ? previous : i;
      const outer = head < i ? i : previous;
      arcs.innerWord[outer] = word[inner];
      arcs.innerTag[outer] = tag[inner] + 1;
      arcs.outerWord[inner] = word[outer];
      arcs.outerTag[inner] = tag[outer] + 1;
    }
  }
  for (let i = 0; i < length; i++) {
    if (heads[i] === NO_HEAD) continue;
    arcs.headChildren[i] = arcs.children[heads[i]];
    arcs.headFirst[i] = arcs.firstWord[heads[i]];
  }
  return { length, labelCount: RELATIONS.length, features: TEMPLATES.hash({ ...words, ...arcs }) };
}

export function labelArcs(words: TaggedWords, heads: Int16Array, weights: Weights): Uint8Array {
  const scores = scoreLabels(describeArcs(words, heads), weights);
  const relations = new Uint8Array(heads.length);
  for (let i = 0; i < heads.length; i++) {
    scores[i * RELATIONS.length + ROOT] = heads[i] === NO_HEAD ? Infinity : -Infinity;
    relations[i] = bestLabel(scores, i, RELATIONS.length);
  }
  return relations;
}
