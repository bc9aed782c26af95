// Tells languages apart by script. Mixed text belongs to the language that supplies its grammar, so
// grammatical words count most, and names and quotations least.
import { findProtectedSpans } from '../text/protected-spans.ts';
import { LITERAL_TAG, type Token } from '../text/token.ts';
import { english } from './en/index.ts';
import { wordSet } from './word-list.ts';
import { chinese } from './zh/index.ts';

/** ISO 639's code for a language that we cannot name. */
export const UNDETERMINED = 'und';

export interface Evidence {
  votes: Record<string, number>;
  /** The languages that supplied a grammatical word. */
  grammars: Set<string>;
}

const LATIN = String.raw`\p{sc=Latin}`;
const CAPITALISED = String.raw`(?=[A-Z])${LATIN}{2,30}`;
const WORD = new RegExp(
  [
    String.raw`(\p{sc=Han})`,
    // The Lord of the Rings
    `(${CAPITALISED}(?:(?: (?:of|the|and|an?|in|on|for|to|with)){0,2} ${CAPITALISED})+)`,
    `(${LATIN}+)`,
    String.raw`([\p{sc=Hiragana}\p{sc=Katakana}])`,
    // A lone letter of another script is a symbol or part of a face, such as π or (ツ).
    String.raw`[^\P{L}\p{sc=Han}${LATIN}]{2,}`,
  ].join('|'),
  'gu',
);
const SCRIPTS: Partial<Record<string, RegExp>> = { zh: /\p{sc=Han}/u, en: /\p{sc=Latin}/u };
const QUOTATION = /("[^"\n]{1,200}"|[“《「][^“《「”》」\n]{1,200}[”》」])/;

const CHINESE_GRAMMAR = new Set(
  '的了吗呢吧啊呀啦嘛把被是在就都个些们我你您他她这那哪不没很也要请用么嗎個們這沒請麼',
);
const ENGLISH_GRAMMAR =
  wordSet(`you he she we they me my your his her our this these what where when who how why
  can could should not no or but if please thanks thank hello hi dear welcome`);

// A Chinese word has about one and a half characters.
const VOTES = { han: 2, hanGrammar: 4, latin: 3, latinGrammar: 7, name: 1, kana: 6, otherLetter: 1 };
const QUOTED_SHARE = 0.25;

/** URLs, code and the like give no evidence. */
export function gatherEvidence(text: string): Evidence {
  const votes = { [chinese.code]: 0, [english.code]: 0, [UNDETERMINED]: 0 };
  const grammars = new Set<string>();
  let kanaCount = 0;
  for (const [index, stretch] of withoutLiterals(text).split(QUOTATION).entries()) {
    const isQuoted = index % 2 === 1;
    const vote = (language: string, count: number, isGrammar = false): void => {
      votes[language] += isQuoted ? count * QUOTED_SHARE : count;
      if (isGrammar) grammars.add(language);
    };
    for (const [word, han, name, latin, kana] of stretch.matchAll(WORD)) {
      if (han && CHINESE_GRAMMAR.has(han)) vote(chinese.code, VOTES.hanGrammar, true);
      else if (han) vote(chinese.code, VOTES.han);
      else if (latin && isEnglishGrammar(latin)) vote(english.code, VOTES.latinGrammar, true);
      else if (name || latin) vote(english.code, word === word.toLowerCase() ? VOTES.latin : VOTES.name);
      else if (kana) kanaCount++;
      else vote(UNDETERMINED, word.length * VOTES.otherLetter);
    }
  }
  // Japanese is full of Chinese characters, so its kana have to outvote them.
  if (kanaCount > 1) votes[UNDETERMINED] += kanaCount * VOTES.kana;
  return { votes, grammars };
}

/** Whether a sentence has no word of the source language, or has them only inside the target's grammar. */
export function needsNoTranslation(
  sentence: string,
  tokens: readonly Token[],
  source: string,
  target: string,
): boolean {
  const isSourceWord = ({ word, text }: Token): boolean =>
    word !== LITERAL_TAG && SCRIPTS[source]?.test(text) === true;
  // Nearly every sentence is settled without counting.
  if (!SCRIPTS[target]?.test(sentence) && tokens.some(isSourceWord)) return false;
  const { votes, grammars } = gatherEvidence(sentence);
  return votes[source] === 0 || (grammars.has(target) && votes[target] > votes[source]);
}

/** In capitals these are names: IT, AM, plan A. */
function isEnglishGrammar(word: string): boolean {
  if (word === word.toUpperCase()) return word === 'I';
  const lowered = word.toLowerCase();
  return english.isFunctionWord(lowered) || ENGLISH_GRAMMAR.has(lowered);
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
