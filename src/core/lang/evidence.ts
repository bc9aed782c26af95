// Finds which script a text is built in. Mixed text belongs to the script that supplies its grammar, so
// grammatical words count most, and names and quotations least. spelling.ts tells a script's languages apart.
import { findProtectedSpans } from '../text/protected-spans.ts';
import { LITERAL_TAG, type Token } from '../text/token.ts';
import type { Signs } from './language.ts';
import { leaning, QUOTATION, QUOTED_SHARE, type ScriptName } from './spelling.ts';
import { tieredPattern } from './tiered-pattern.ts';

/** ISO 639's code for a language that we cannot name. */
export const UNDETERMINED = 'und';

export type Candidate = ScriptName | typeof UNDETERMINED;

export interface Evidence {
  votes: Record<Candidate, number>;
  /** The scripts that supplied a grammatical word. */
  grammars: Set<Candidate>;
  /** Without URLs, code and the like, which give no evidence. */
  text: string;
}

const LATIN = String.raw`\p{sc=Latin}`;
const CAPITALISED = String.raw`(?=[A-Z])${LATIN}{2,30}`;
const wordIn = tieredPattern(
  [
    String.raw`(\p{sc=Han})`,
    // The Lord of the Rings
    `(${CAPITALISED}(?:(?: (?:of|the|and|an?|in|on|for|to|with|del?|la|y)){0,2} ${CAPITALISED})+)`,
    `(${LATIN}+)`,
    // A lone letter of another script is a symbol or part of a face, such as π or (ツ).
    String.raw`(\p{sc=Hiragana}|\p{sc=Katakana}[\p{sc=Katakana}ーｰﾞﾟ]+)`,
    String.raw`([\n。？！]|[.?!](?=\s|\p{sc=Han}))`,
    String.raw`(?:(?![\p{sc=Han}\p{sc=Hiragana}${LATIN}])\p{L}){2,}`,
  ].join('|'),
  'gu',
);

// A Chinese word has about one and a half characters, and a Japanese one three kana.
const VOTES = { han: 2, kana: 1, hanGrammar: 4, latin: 3, latinGrammar: 7, name: 1, otherLetter: 1 };
/** So many votes for plain characters are more than a name or an idiom. */
const HAN_PHRASE = 6 * VOTES.han;
const HAN_ENDING = /[。？！]/;
/** In nats: more than one word can say, since that may be a loan. */
const SURELY_SPELT = 12;

/** The evidence of one sentence, as its words come. */
class Tally {
  readonly votes = { Han: 0, Latin: 0, [UNDETERMINED]: 0 };
  readonly grammars = new Set<Candidate>();
  readonly #languages: readonly Signs[];
  /** These three leave quotations out. */
  #hanLength = 0;
  #hasHanGrammar = false;
  #opensInLatin = false;

  constructor(languages: readonly Signs[]) {
    this.#languages = languages;
  }

  add([word, han, name, latin, kana]: RegExpExecArray, isQuoted: boolean): void {
    const vote = (script: Candidate, count: number, isGrammar = false): void => {
      this.votes[script] += isQuoted ? count * QUOTED_SHARE : count;
      if (isGrammar) this.grammars.add(script);
    };
    if (han || (kana && this.#languages.some(({ letter }) => letter.test(kana)))) {
      const isGrammar = this.#isGrammar(word);
      const length = han ? VOTES.han : VOTES.kana * word.length;
      vote('Han', isGrammar ? VOTES.hanGrammar : length, isGrammar);
      if (isQuoted) return;
      this.#hanLength += length;
      this.#hasHanGrammar ||= isGrammar;
    } else if (latin && this.#isLatinGrammar(latin)) {
      vote('Latin', VOTES.latinGrammar, true);
      this.#opensInLatin ||= !isQuoted && this.#hanLength === 0;
    } else if (name || latin) vote('Latin', word === word.toLowerCase() ? VOTES.latin : VOTES.name);
    else vote(UNDETERMINED, word.length * VOTES.otherLetter);
  }

  end(mark: string, text: string): Evidence {
    const { votes, grammars } = this;
    if (this.#isBuiltInHan(mark)) {
      votes.Latin = Math.min(votes.Latin, votes.Han / 2);
      grammars.delete('Latin');
    }
    return { votes, grammars, text };
  }

  /** Such a sentence can hold any amount of code, names and error messages. Latin grammar takes more to outweigh. */
  #isBuiltInHan(mark: string): boolean {
    if (this.#hanLength === 0 || this.#opensInLatin) return false;
    const signs = [this.#hasHanGrammar, this.#hanLength >= HAN_PHRASE, HAN_ENDING.test(mark)];
    const count = signs.filter(Boolean).length;
    return count > 1 || (count === 1 && !this.grammars.has('Latin'));
  }

  /** In capitals these are names: IT, AM, plan A. */
  #isLatinGrammar(word: string): boolean {
    return word === word.toUpperCase() ? word === 'I' : this.#isGrammar(word.toLowerCase());
  }

  #isGrammar(word: string): boolean {
    return this.#languages.some(({ grammar }) => grammar.has(word));
  }
}

/** The evidence of each sentence. */
export function* weighSentences(line: string, languages: readonly Signs[]): Iterable<Evidence> {
  const text = withoutLiterals(line);
  let tally = new Tally(languages);
  let [start, offset] = [0, 0];
  for (const [index, stretch] of text.split(QUOTATION).entries()) {
    const isQuoted = index % 2 === 1;
    for (const match of stretch.matchAll(wordIn(stretch))) {
      const ending = match[5];
      if (!ending) tally.add(match, isQuoted);
      else if (!isQuoted) {
        yield tally.end(ending, text.slice(start, (start = offset + match.index + 1)));
        tally = new Tally(languages);
      }
    }
    offset += stretch.length;
  }
  yield tally.end('', text.slice(start));
}

export function gatherEvidence(line: string, languages: readonly Signs[]): Evidence {
  const all = new Tally(languages).end('', '');
  for (const { votes, grammars, text } of weighSentences(line, languages)) {
    for (const script of Object.keys(votes) as Candidate[]) all.votes[script] += votes[script];
    for (const script of grammars) all.grammars.add(script);
    all.text += text;
  }
  return all;
}

/** Whether a sentence has no word of the source language, or has them only inside the target's grammar. */
export function needsNoTranslation(
  sentence: string,
  tokens: readonly Token[],
  source: Signs,
  target: Signs,
): boolean {
  const sharesScript = source.script === target.script;
  const isSourceWord = ({ word, text }: Token): boolean => word !== LITERAL_TAG && source.letter.test(text);
  // Nearly every sentence is settled without counting.
  const mayBeTarget = sharesScript ? leaning(sentence, target, source) > 0 : target.letter.test(sentence);
  if (!mayBeTarget && tokens.some(isSourceWord)) return false;
  const { votes, grammars, text } = gatherEvidence(sentence, [source, target]);
  if (votes[source.script] === 0) return true;
  if (!grammars.has(target.script)) return false;
  return sharesScript ? isSurelyIn(text, target, source) : votes[target.script] > votes[source.script];
}

/** Of two languages with one script. */
export function isSurelyIn(text: string, language: Signs, other: Signs): boolean {
  return leaning(text, language, other) > SURELY_SPELT;
}

function withoutLiterals(text: string): string {
  let rest = '';
  let position = 0;
  for (const { word, start, end } of findProtectedSpans(text)) {
    if (word !== LITERAL_TAG) continue;
    rest += `${text.slice(position, start)} `;
    position = end;
  }
  return rest + text.slice(position);
}
