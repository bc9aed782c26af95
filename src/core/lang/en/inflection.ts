import type { Analyser } from '../../syntax/analyser.ts';
import { TAGS } from '../../syntax/parse.ts';
import type { Inflection, IsKnown, Stretch } from '../inflection.ts';
import { agreeWithCount } from './agreement.ts';
import { endingLike, endingsOf, infinitivesOf, pluralsOf, singularsOf } from './word-forms.ts';

// A word in -ing is as often a noun of its own, such as "building", unless these stand around it.
const BEFORE_VERB = /(?:^|\W)(?:am|is|are|was|were|be|been|m|re|by|when|while|before|after|without) +$/i;
const AFTER_VERB = /^ +(?:the|an?|this|these|those|all|it|them|my|your|his|her|its|our|their)\b/i;
const VERB = TAGS.indexOf('VERB');

export const inflection: Inflection = {
  inflectsEveryWord: false,
  singularsOf,
  infinitivesOf,
  isFormOfVerb,
  pluralOf,
  endingsOf: (phrase, isKnown) => endingsOf(lastWordOf(phrase), isKnown),
  endingLike,
  withEnding: (phrase, ending) => phrase + ending,
  moreThanOne:
    /^(?:these|those|many|several|both|few|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|[2-9]|\d[\d,]+)$/i,
  one: /^(?:1|one)$/i,
  agreeWithCount,
};

/** An entry has no part of speech, so the tagger guesses it: "deleted" is from "delete", but "trained" is no train. */
function isFormOfVerb(verb: string, line: string, { start, end }: Stretch, analyser: Analyser): boolean {
  const [before, after] = [line.slice(Math.max(0, start - 12), start), line.slice(end, end + 12)];
  if (/g/i.test(line[end - 1]) && !BEFORE_VERB.test(before) && !AFTER_VERB.test(after)) return false;
  const word = verb.toLowerCase();
  return analyser.parse([{ word, text: word, start, end }]).tags[0] === VERB;
}

/** A word that the corpus has only in the singular may have no plural: "software". */
function pluralOf(phrase: string, isKnown: IsKnown): string {
  const word = lastWordOf(phrase);
  if (!/^[a-z]{3,}$/.test(word) || singularsOf(word).length > 0 || phrase.includes(' of ')) return phrase;
  const forms = pluralsOf(word);
  const plural = forms.find(isKnown) ?? (isKnown(word) ? undefined : forms.at(-1));
  return phrase.slice(0, -word.length) + (plural ?? word);
}

function lastWordOf(phrase: string): string {
  return phrase.slice(phrase.lastIndexOf(' ') + 1);
}
