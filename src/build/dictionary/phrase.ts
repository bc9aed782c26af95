// Turns a dictionary's wording into text that could stand in a sentence, or rejects it as a description.

export interface Phrase {
  /** A verb has no "to". "one's" and "oneself" still stand for any person. */
  text: string;
  isVerb: boolean;
}

const MAX_WORDS = 5;
const MAX_NAME_WORDS = 7;

const SINGLE_WORD = /^[a-z]+$/;
const PLAIN_TEXT = /^[\p{Script=Latin}\d][\p{Script=Latin}\d ,'.&-]*$/u;
const LEADING_LABEL =
  /^(?:(?:lit|fig|coll|esp|abbr)\.(?: and fig\.)?|hence|by extension|also fig\.|or)[,:]? /;
const LOOSE_ENDS = /^(?:\.{3}|[\s,:"])+|(?:\.{3}|,? etc\.?|[\s,:"!?])+$/g;
const DESCRIPTION = new RegExp(
  [
    '^(?:used (?:in|as|for|to [a-z]+ |after|before|with|at|when)|also (?:pr|written|called|known|used|translated)|see also|often|usu\\.|refers? )',
    '^(?:an? |the )?(?:\\w+ )?(?:kind|type|sort|species|genus|name|term|unit|variant|form|sound) (?:of|for) ',
    '\\b(?:classifier|measure word|particle|prefix|suffix|interjection|marker|phonetic|exclamation) (?:for|of|used|in|indicating|expressing|that)\\b',
    '\\b(?:modal|final|possessive|question|structural|grammatical|interrogative) particle|(?:noun|verb|plural) (?:suffix|marker)',
    '\\b(?:Kangxi|place name|given name|Taiwan pr|e\\.g|i\\.e|abbr|esp|cf|etc|pr|equivalent|meaning unclear|indicates|expresses)\\b(?!$)',
    '\\.\\.|\\b[a-z]+[1-5]\\b|^CL\\b|(?:place name|(?:person|singular|plural|personal) [a-z ]*pronoun)$|^genus [A-Z]|\\bas is concerned',
  ].join('|'),
);
const APPOSITION =
  /^(?:an?|the|esp|e\.g|i\.e|also|usu|used|one of|often|formerly|ancient|traditional|unit|aka)\b/;
const PLACE_DESCRIPTION =
  / (?:(?:autonomous |urban |suburban |rural )?(?:(?:county|prefecture|sub)[- ](?:level|provincial) )?(?:county|district|city|township|town|village|prefecture|banner|league)(?: or \w+)? (?:in|of|on)|in|near) (?=.)/i;
const PREPOSITIONAL_TO = /^to (?:an?|the|this|that|some|what|no|such|one's|sb's|all|date|and)\b(?!-)/;
const FIXED_ARTICLE =
  /^(?:an? (?:little|few|lot|bit|while|moment|long|great|good|certain)|the (?:same|most|more|day|year|other))\b/;

/** The translations in one part of a gloss, from which notes in brackets are already gone. */
export function toPhrases(part: string, isName: boolean): Phrase[] {
  let text = part.trim();
  if (SINGLE_WORD.test(text)) return [{ text: spellOutPlaceholders(text), isVerb: false }];
  text = text
    .replace(/\s{2,}/g, ' ')
    .replaceAll(' ,', ',')
    .replaceAll('’', "'")
    .replace(LEADING_LABEL, '');
  // A capital that only starts an exclamation, a question or a form of address.
  if (!isName && /^(?:(?!I\b)[A-Z][^A-Z]*[!?]|Your? [^A-Z]*)$/.test(text)) text = text.toLowerCase();
  text = text.replace(LOOSE_ENDS, '');
  const wordings = isName && /^(?:the )?\p{Lu}/u.test(text) ? cutNames(text) : cutAlternatives(text);
  return wordings
    .filter((wording) => PLAIN_TEXT.test(wording) && !DESCRIPTION.test(wording))
    .map(toPhrase)
    .filter((phrase) => phrase.text !== '' && isShortEnough(phrase.text, isName));
}

/** "Kolkata or Calcutta, city in India" gives both names; "Luhe county in Shanwei" gives "Luhe". */
function cutNames(text: string): string[] {
  const [name] = text.split(/[,:] /)[0].split(PLACE_DESCRIPTION);
  return name.replace(/ ?\p{Script=Han}.*|(?<=^\S+) language$/u, '').split(/ or (?=\p{Lu})/u);
}

function cutAlternatives(text: string): string[] {
  const pieces = text.split(', ');
  if (pieces.length === 1)
    return /^\w+ or (?!not?$|so$|less$|more$)\w+$/.test(text) ? text.split(' or ') : pieces;
  if (pieces.every((piece) => piece.startsWith('to ') || !piece.includes(' '))) {
    return pieces.map((piece) =>
      text.startsWith('to ') && !piece.startsWith('to ') ? `to ${piece}` : piece,
    );
  }
  if (pieces.length === 2 && countWords(pieces[0]) === 1 && pieces[1].includes(' of ')) return [pieces[0]];
  const isExplained =
    APPOSITION.test(pieces[1]) || (countWords(pieces[0]) === 1 && countWords(text) > MAX_WORDS + 2);
  return isExplained && countWords(pieces[0]) <= 3 ? [pieces[0]] : [text];
}

function toPhrase(wording: string): Phrase {
  if (wording.startsWith('to ') && !PREPOSITIONAL_TO.test(wording)) {
    return { text: spellOutPlaceholders(dropObjects(wording.slice(3))), isVerb: true };
  }
  const text = FIXED_ARTICLE.test(wording) ? wording : wording.replace(/^(?:an?|the) /, '');
  return {
    text: spellOutPlaceholders(text.replace(/^not to /, 'not ').replace(/ s(?:b|th)$/, '')),
    isVerb: false,
  };
}

/** The sentence supplies a verb's objects: "see sb off" gives "see off", and "lend sth to sb" gives "lend". */
function dropObjects(verb: string): string {
  if (!/\bs(?:b|th)\b/.test(verb)) return verb;
  return verb
    .replace(/\bsb's\b/g, "one's")
    .replace(/\bsb or sth\b|\bsth or sb\b/, 'sb')
    .replace(/ s(?:b|th) \w+ (?:do |doing )?s(?:b|th)$/, '')
    .replace(/(?<= to) do sth$| doing sth$/, '')
    .replace(/ s(?:b|th)(?=(?: \w+)?$| (?:an?|the|to|in|into|on|up|out|off|for|with|as|by|from|at) )/g, '');
}

function spellOutPlaceholders(text: string): string {
  return text.replace(/\bsb\b/g, 'someone').replace(/\bsth\b/g, 'something');
}

function isShortEnough(text: string, isName: boolean): boolean {
  const isTitle = isName && /^\p{Lu}.* \p{Lu}\S*$/u.test(text);
  return countWords(text) <= (isTitle ? MAX_NAME_WORDS : MAX_WORDS);
}

function countWords(text: string): number {
  let words = 1;
  for (let i = text.indexOf(' '); i >= 0; i = text.indexOf(' ', i + 1)) words++;
  return words;
}
