// Keeps English words in agreement with a count that changes: "1 file was" becomes "3 files were".
import type { Edit } from '../../text/edits.ts';
import { aroundCount, type Grammar, type Stretch, wordAt } from '../inflection.ts';
import { pluralsOf, singularsOf } from './word-forms.ts';

/** A word where it stands. */
type Word = Edit;

const pairs = (list: string): string[][] => list.split(' ').map((pair) => pair.split('/'));
const IRREGULAR_NOUNS = pairs(
  'child/children person/people man/men woman/women foot/feet tooth/teeth mouse/mice',
);
const VERBS = pairs(
  "is/are was/were has/have does/do isn't/aren't wasn't/weren't hasn't/haven't doesn't/don't",
);

/** A number after one of these names a thing, and counts nothing. */
const LABEL =
  /\b(?:line|page|step|room|row|column|item|version|level|chapter|section|table|figure|number|error|port|slide|sheet|floor|gate|no\.) $/i;
/** What may follow a counted noun, and is no part of it. */
const AFTER_NOUN =
  /^(?:\w{2,}[^e]ed|used|ago|later|earlier|left|found|sent|sold|read|written|lost|old|long|away|remaining|missing|pending|available|today|yesterday|tomorrow|now|here|there|again|yet|instead|online|each|only|\w{4,}[^bp]ly)$/i;
/** A verb that is the same for any subject. */
const MODAL = /^(?:will|would|can|cannot|can't|could|may|might|must|should|had|did)$/;
const UNIT_SYMBOL = /^(?:[a-z]{1,2}|[A-Z]+|[kKMGT]i?B)$/;
/** A count after one of these, or after nothing, may be a subject. */
const CLAUSE_OPENING = /(?:^|[^\p{L}\s]|\b(?:and|but|that|if|when|because))\s*(?:(?:only|about|over) )?$/iu;
const THERE_IS = /\bthere (is|are|was|were|has|have)\b(?: \w+){0,2} $/di;
/** These agree with a count too, in ways that are not followed. */
const AGREES_BEFORE = /\b(?:(?:is|are|was|were) there|there's|these|those)(?: \w+)? $/i;
const AGREES_AFTER = /\b(?:its?|they|them|their|which|that|who)\b/i;
const CLAUSE = /^(?: [A-Za-z][A-Za-z'-]*\b)*/;

export function agreeWithCount(
  text: string,
  count: Stretch,
  isOne: boolean,
  grammar: Grammar,
): Edit[] | undefined {
  const { before, words } = aroundCount(text, count, CLAUSE);
  const at = findNoun(words, isOne, grammar);
  if (at < 0 || LABEL.test(before)) return [];
  const noun = words[at];
  // "File(s)" serves any count.
  if (UNIT_SYMBOL.test(noun.text) || text[noun.end] === '(') return [];
  const inflected = counterpart(IRREGULAR_NOUNS, noun, isOne) ?? inflect(noun, isOne, grammar);
  if (!inflected || AGREES_BEFORE.test(before) || AGREES_AFTER.test(text.slice(noun.end))) return undefined;

  const thereIs = THERE_IS.exec(before);
  const verbs = thereIs
    ? agreeVerb([wordAt(thereIs[1], count.start - before.length + thereIs.indices![1]![0])], isOne, grammar)
    : CLAUSE_OPENING.test(before) || counterpart(VERBS, words.at(at + 1), isOne)
      ? agreeVerb(words.slice(at + 1), isOne, grammar)
      : [];
  return verbs && [inflected, ...verbs];
}

/** Its place among the words after a count, or -1. */
function findNoun(words: readonly Word[], isOne: boolean, { target }: Grammar): number {
  const endsPhrase = ({ text }: Word): boolean =>
    !/^(?:more|other)$/.test(text) &&
    (target.isFunctionWord(text.toLowerCase()) || AFTER_NOUN.test(text) || MODAL.test(text));
  // A participle may stand before the noun too: "1 selected file".
  const first = words.length > 1 && /(?:ed|ing)$/.test(words[0].text) && !endsPhrase(words[1]) ? 1 : 0;
  const stop = words.findIndex((word, at) => at >= first && endsPhrase(word));
  const phrase = stop < 0 ? words : words.slice(0, stop);
  const marked = phrase.findIndex(
    (word) => singularsOf(word.text).length > 0 || counterpart(IRREGULAR_NOUNS, word, true),
  );
  if (marked < 0) return phrase.length - 1;
  // After "1", a word in -s is the verb.
  return isOne ? marked : marked - 1;
}

/** The change to the verb among the words that follow a subject. */
function agreeVerb(words: readonly Word[], isOne: boolean, grammar: Grammar): Edit[] | undefined {
  if (words.length === 0 || MODAL.test(words[0].text)) return [];
  const [next] = words;
  if (!grammar.target.isFunctionWord(next.text) && !AFTER_NOUN.test(next.text)) {
    // A verb takes its -s as a noun does, but for the other count.
    const verb = counterpart(VERBS, next, isOne) ?? inflect(next, !isOne, grammar);
    return verb && [verb];
  }
  const verb = words.map((word) => counterpart(VERBS, word, isOne)).find(Boolean);
  if (verb) return [verb];
  return words.some(({ text }) => AFTER_NOUN.test(text) || MODAL.test(text)) ? [] : undefined;
}

function inflect(word: Word, dropsEnding: boolean, { isKnown }: Grammar): Edit | undefined {
  const forms = dropsEnding ? singularsOf(word.text) : pluralsOf(word.text);
  // A word that the corpus has only in one form may have no other.
  const isNew = !isKnown(word.text.toLowerCase());
  const isSure = dropsEnding ? forms.length === 1 : isNew;
  const text = forms.find((form) => isKnown(form.toLowerCase())) ?? (isSure ? forms.at(-1) : undefined);
  return text === undefined ? undefined : { ...word, text };
}

function counterpart(table: readonly string[][], word: Word | undefined, isOne: boolean): Edit | undefined {
  const forms = table.find((each) => each[isOne ? 1 : 0] === word?.text);
  return word && forms && { ...word, text: forms[isOne ? 0 : 1] };
}
