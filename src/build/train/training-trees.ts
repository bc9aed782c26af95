import type { Language } from '../../core/lang/language.ts';
import type { Analyser } from '../../core/syntax/analyser.ts';
import { ROOT } from '../../core/syntax/labeller.ts';
import { NO_HEAD, TAGS } from '../../core/syntax/parse.ts';
import { isTag, type Token } from '../../core/text/token.ts';
import type { TreebankSentence } from './conllu.ts';

export interface TrainingWord {
  token: Token;
  /** What the tokeniser cuts the word into before any segmenting: characters, in Chinese. */
  pieces: Token[];
  tag: number;
  head: number;
  relation: number;
}

export type TrainingTree = TrainingWord[];

const PUNCTUATION = TAGS.indexOf('PUNCT');
const SUB_SENTENCE_END = /^[,;]$/;

/** Normalises and tags gold words as the tokeniser would. `untrained` must not join characters. */
export function toTrainingTree(
  { words, multiwords }: TreebankSentence,
  language: Language,
  untrained: Analyser,
): TrainingTree {
  const allPieces = language.tokenise(words.map(({ form }) => form).join(' '), untrained);
  // Only the whole of "verla" shows that its "la" is a clitic.
  const parts = new Map<number, Token>();
  for (const { from, to, form } of multiwords) {
    const tokens = language.tokenise(form, untrained);
    if (tokens.length === to - from) tokens.forEach((token, i) => parts.set(from + i, token));
  }
  let end = -1;
  return words.map(({ form, tag, head, relation }, index) => {
    const start = end + 1;
    end = start + form.length;
    const pieces = allPieces.filter((piece) => piece.start >= start && piece.start < end);
    const text = parts.get(index)?.text ?? (pieces.map((piece) => piece.text).join('') || form);
    const word = pieces.find((piece) => isTag(piece.word))?.word ?? text.toLowerCase();
    return { token: { word, text, start, end }, pieces, tag, head, relation };
  });
}

/** The tree over the words that models see. */
export function withJoinedWords(tree: TrainingTree, language: Language): TrainingTree {
  const tokens = language.joinWords?.(tree.map(({ token }) => token));
  if (!tokens) return tree;
  const places = tree.map(({ token }) => tokens.findIndex(({ end }) => end >= token.end));
  return tokens.map((token, place) => {
    // The part nearest the root speaks for the word, so that no cycle can arise.
    const parts = tree.filter((_word, at) => places[at] === place);
    const top = parts.reduce((a, b) => (depthOf(b, tree) < depthOf(a, tree) ? b : a));
    return { ...top, token, head: places[top.head] ?? NO_HEAD };
  });
}

function depthOf({ head }: TrainingWord, tree: TrainingTree): number {
  return head === NO_HEAD ? 0 : 1 + depthOf(tree[head], tree);
}

/** The tree as chat would write it: in lower case, with no closing mark. */
export function casual(tree: TrainingTree): TrainingTree {
  const last = tree.length - 1;
  const dropsMark = last > 0 && tree[last].tag === PUNCTUATION && tree.every(({ head }) => head !== last);
  return tree
    .slice(0, dropsMark ? last : undefined)
    .map((word) => ({ ...word, token: { ...word.token, text: word.token.text.toLowerCase() } }));
}

/** The stretches between commas that are trees by themselves, as the translator will ask for them. */
export function subSentences(tree: TrainingTree): TrainingTree[] {
  const trees: TrainingTree[] = [];
  let start = 0;
  tree.forEach(({ token }, at) => {
    const isComma = SUB_SENTENCE_END.test(token.word);
    if (!isComma && (at < tree.length - 1 || start === 0)) return;
    const stretch = tree.slice(start, at + 1).map((word) => ({ ...word, head: word.head - start }));
    start = at + 1;
    const loose = stretch.filter(({ head }) => head < 0 || head >= stretch.length);
    const [top, ...others] = loose.filter(({ tag }) => tag !== PUNCTUATION);
    if (!top || others.length > 0) return;
    for (const word of loose) word.head = stretch.indexOf(top);
    if (isComma) stretch[stretch.length - 1].head = stretch.indexOf(top);
    top.head = NO_HEAD;
    top.relation = ROOT;
    trees.push(stretch);
  });
  return trees;
}
