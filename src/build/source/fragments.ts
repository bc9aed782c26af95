import { RELATIONS, TAGS } from '../../core/syntax/parse.ts';
import { isPunctuation } from '../../core/lang/word-list.ts';
import type { Piece } from '../../core/text/pieces.ts';
import { piecesOf, type CorpusSide } from '../corpus/corpus.ts';

const indexesIn = (names: readonly string[], chosen: string): Set<number> =>
  new Set(chosen.split(' ').map((name) => names.indexOf(name)));

const NOUNS = indexesIn(TAGS, 'NOUN PROPN');
const [VERB, ARTICLE, PRONOUN] = ['VERB', 'DET', 'PRON'].map((tag) => TAGS.indexOf(tag));
/** What a noun phrase keeps of its head's dependents, and what a command does. */
const IN_NOUN_PHRASE = indexesIn(RELATIONS, 'acl amod appos clf compound conj det flat nmod nummod');
const IN_COMMAND = indexesIn(RELATIONS, 'compound obj obl');
/** A command with one of these is said to somebody, and so is a sentence, unless it is as brief as "contact us". */
const SPOKEN = indexesIn(TAGS, 'PRON AUX PART INTJ');
const LONGEST_FRAGMENT = 8;

/**
 * Cuts a segment's noun phrases ("my red bag") and bare commands ("open file") out of its tree. They stand in
 * for the names, headings and labels that a corpus of sentences lacks.
 */
export function listFragments(side: CorpusSide, segment: number): Piece[][] {
  const pieces = piecesOf(side, segment);
  const [tags, heads, relations] = [side.tags, side.heads, side.relations].map((column) =>
    column.subarray(side.starts[segment], side.starts[segment + 1]),
  );
  const subtree = (head: number, kept: ReadonlySet<number>): number[] =>
    Array.from(pieces.keys()).filter((position) => {
      let top = position;
      while (top >= 0 && top !== head && heads[top] !== head) top = heads[top];
      return position === head || (top >= 0 && kept.has(relations[top]));
    });

  const fragments: number[][] = [];
  tags.forEach((tag, head) => {
    if (pieces[head + 1]?.continues) return;
    if (NOUNS.has(tag)) fragments.push(subtree(head, IN_NOUN_PHRASE));
    if (tag !== VERB) return;
    const command = subtree(head, IN_COMMAND).filter((position) => tags[position] !== ARTICLE);
    const isBrief = command.length === 2 && tags[head + 1] === PRONOUN;
    if (isBrief || !command.some((position) => SPOKEN.has(tags[position]))) fragments.push(command);
  });
  return fragments
    .filter(({ length }) => length > 1 && length <= LONGEST_FRAGMENT)
    .map((positions) => positions.map((position) => pieces[position]))
    .filter((fragment) => !fragment.some(({ word }) => isPunctuation(word)));
}
