// Scores the parts of a dependency tree: arcs, pairs of neighbouring dependents, and the edges of subtrees.
// A feature's slot is the sum of one hash for each word in it, so hashing is linear in the sentence.
import { mix } from '../hash.ts';
import { slotMask, type Weights } from './linear-model.ts';
import { TAGS } from './parse.ts';
import type { Words } from './tagger.ts';
import { ABSENT, type Columns, createColumns, Templates } from './templates.ts';

// `opener` and `closer` are the nearest function words before and after a word, short of a verb. They stand
// in for its own dependents, such as a preposition. `verbs…` count to the clause's edges.
const CONTEXT = ['tag', 'opener', 'closer', 'verbsBefore', 'verbsAfter', 'nextNoun'] as const;
export type TaggedWords = Words & Columns<(typeof CONTEXT)[number]>;

const tagSet = (names: string): number =>
  names.split(' ').reduce((set, name) => set | (1 << TAGS.indexOf(name)), 0);
const VERBS = tagSet('VERB');
const NOUNS = tagSet('NOUN PROPN');
const PUNCTUATION = tagSet('PUNCT');
/** These seldom have dependents, and hardly ever distant ones. */
const LEAVES = tagSet('PUNCT DET ADP CCONJ SCONJ');
const MARKERS = tagSet('ADP SCONJ CCONJ PART PUNCT AUX');

/** One `Templates` for each word of a part, from templates that give their attributes between bars. */
function templatesByRole(templates: string, family: string): Templates<keyof TaggedWords>[] {
  const rows = templates.split(/,\s+/).map((template) => template.split('|'));
  return rows[0].map(
    (_, role) =>
      new Templates(
        rows.map((row) => row[role]),
        `${family} ${role}`,
      ),
  );
}

// head | dependent
const ARC_TEMPLATES = templatesByRole(
  `word tag |, | word tag, tag | tag, word | word, word tag | tag, tag | word tag,
  tag tag+1 | tag-1 tag, tag-1 tag | tag-1 tag, tag tag+1 | tag tag+1, tag-1 tag | tag tag+1,
  tag tag+1 | tag, tag-1 tag | tag, tag | tag-1 tag, tag | tag tag+1,
  tag | tag tag+1 tag+2, tag-2 tag-1 tag | tag,
  tag word-1 | tag, tag word+1 | tag, tag | tag word-1, tag | tag word+1,
  tag suffix1 | tag, tag | tag suffix1,
  tag suffix2 | tag suffix2, tag tags | tag, tag | tag tags, tag shape size | tag shape size,
  tag | tag opener, word | tag opener, tag opener | tag, tag opener | tag opener, tag opener | word,
  tag | tag closer, tag closer | tag, tag closer | tag closer, tag closer | word, tag | word opener,
  tag verbsBefore verbsAfter | tag verbsBefore verbsAfter, tag nextNoun | tag, tag | tag nextNoun,
  tag tag+1 | word, tag-1 tag | word`,
  'arc',
);

// head | previous dependent on that side | dependent
const SIBLING_TEMPLATES = templatesByRole(
  `tag | tag | tag, word | tag | tag, tag | word | tag, tag | tag | word, | word | word,
  tag | tag opener | tag opener`,
  'sibling',
);

// head | its farthest descendant on one side
const HALF_TEMPLATES = templatesByRole(
  `tag | tag-1 tag tag+1, tag | word, tag | word-1, tag | word+1,
  tag verbsBefore verbsAfter | verbsBefore verbsAfter tag`,
  'half',
);

/** Any reach would do, since the root has hashes of its own. */
const ROOT_REACH = 2;
const DISTANCE_CLASSES = [0, 1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 7];

/** 0 or 1 for the direction plus twice a class of distance. */
export function reachOf(head: number, dependent: number): number {
  const distance = Math.min(Math.abs(head - dependent), DISTANCE_CLASSES.length - 1);
  return 2 * DISTANCE_CLASSES[distance] + (head < dependent ? 1 : 0);
}

export function addTags(words: Words, tags: Uint8Array): TaggedWords {
  const context = createColumns(CONTEXT, tags.length);
  context.tag.set(tags);
  const scan = (from: number, step: number, markers: Int32Array, verbCounts: Int32Array): void => {
    for (let i = from, marker = ABSENT, verbs = 0; i >= 0 && i < tags.length; i += step) {
      markers[i] = marker;
      verbCounts[i] = Math.min(verbs, 2);
      const tag = 1 << tags[i];
      if (tag & MARKERS) marker = words.word[i];
      if (tag & VERBS) [marker, verbs] = [0, verbs + 1];
      if (tag & PUNCTUATION) verbs = 0;
    }
  };
  scan(0, 1, context.opener, context.verbsBefore);
  scan(tags.length - 1, -1, context.closer, context.verbsAfter);
  for (let i = tags.length - 1, distance = 0; i >= 0; i--) {
    context.nextNoun[i] = distance;
    const tag = 1 << tags[i];
    distance =
      tag & NOUNS ? 1 : tag & (VERBS | PUNCTUATION) || distance === 0 ? 0 : Math.min(distance + 1, 4);
  }
  return { ...words, ...context };
}

/** The position `length` stands for no word: the root's head, or the sibling before a first dependent. */
export class ArcScorer {
  readonly length: number;
  private readonly weights: Weights;
  private readonly mask: number;
  private readonly words: TaggedWords;
  private readonly arcHashes: Int32Array[];
  private readonly siblingHashes: Int32Array[];
  private readonly halfHashes: Int32Array[];
  private readonly onRead: ((slot: number) => void) | undefined;

  /** Training learns a part's features from `onRead`, which is told of every weight that a score uses. */
  constructor(words: TaggedWords, weights: Weights, onRead?: (slot: number) => void) {
    this.length = words.tag.length;
    this.weights = weights;
    this.mask = slotMask(weights);
    this.words = words;
    this.arcHashes = ARC_TEMPLATES.map((templates) => templates.hash(words, 1));
    this.siblingHashes = SIBLING_TEMPLATES.map((templates) => templates.hash(words, 1));
    this.halfHashes = HALF_TEMPLATES.map((templates) => templates.hash(words));
    this.onRead = onRead;
  }

  allows(head: number, dependent: number): boolean {
    return head === this.length || Math.abs(head - dependent) <= 2 || !((1 << this.words.tag[head]) & LEAVES);
  }

  arc(head: number, dependent: number): number {
    const isRoot = head === this.length;
    const reach = isRoot ? ROOT_REACH : reachOf(head, dependent);
    const ends = this.pair(this.arcHashes, ARC_TEMPLATES[0].count, head, dependent, reach);
    return isRoot ? ends : ends + this.between(head, dependent);
  }

  sibling(head: number, previous: number, dependent: number): number {
    const { mask, siblingHashes } = this;
    const heads = siblingHashes[0];
    const siblings = siblingHashes[1];
    const dependents = siblingHashes[2];
    const { count } = SIBLING_TEMPLATES[0];
    const direction = head < dependent ? 1 : 0;
    let score = 0;
    for (let t = 0; t < count; t++) {
      const hash =
        heads[head * count + t] + siblings[previous * count + t] + dependents[dependent * count + t];
      score += this.read((hash & mask) + direction);
    }
    return score;
  }

  half(head: number, edge: number): number {
    return this.pair(this.halfHashes, HALF_TEMPLATES[0].count, head, edge, reachOf(head, edge));
  }

  /** Each template counts twice: with the direction, and with the distance too. */
  private pair(hashes: Int32Array[], count: number, head: number, other: number, reach: number): number {
    const { mask } = this;
    const heads = hashes[0];
    const others = hashes[1];
    let score = 0;
    for (let t = 0; t < count; t++) {
      const slot = (heads[head * count + t] + others[other * count + t]) & mask;
      score += this.read(slot + (reach & 1)) + this.read(slot + reach);
    }
    return score;
  }

  /** Scores the words that an arc passes over. */
  private between(head: number, dependent: number): number {
    const { mask } = this;
    const { tag, word } = this.words;
    const ends = mix(mix(head < dependent ? 1 : 2, tag[head]), tag[dependent]);
    let score = 0;
    let seen = 0;
    let verbs = 0;
    let marks = 0;
    let likeHead = 0;
    let likeDependent = 0;
    for (let i = Math.min(head, dependent) + 1, end = Math.max(head, dependent); i < end; i++) {
      const bit = 1 << tag[i];
      if (!(seen & bit)) score += this.read((ends & mask) + tag[i]);
      seen |= bit;
      if (bit & VERBS && verbs < 3) verbs++;
      if (bit & PUNCTUATION && marks < 3) marks++;
      if (tag[i] === tag[head] && likeHead < 3) likeHead++;
      if (tag[i] === tag[dependent] && likeDependent < 3) likeDependent++;
    }
    return (
      score +
      this.read((mix(ends, 1) & mask) + 4 * verbs + marks) +
      this.read((mix(ends, 2) & mask) + 4 * likeHead + likeDependent) +
      this.read((mix(ends, word[dependent]) & mask) + 4 * likeHead + marks) +
      this.read(mix(mix(ends, 3), seen & (MARKERS | VERBS)) & mask)
    );
  }

  private read(slot: number): number {
    this.onRead?.(slot);
    return this.weights[slot];
  }
}
