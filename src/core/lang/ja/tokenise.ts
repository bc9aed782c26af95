import type { Analyser } from '../../syntax/analyser.ts';
import type { Token } from '../../text/token.ts';
import { type Orthography, scanTokens, unspacedTokenIn } from '../scan.ts';

const ORTHOGRAPHY: Orthography = {
  tokenIn: unspacedTokenIn,
  replacements: {
    ...{ '、': ',', '「': '“', '」': '”', '『': '“', '』': '”', '〝': '“', '〟': '”' },
    ...{ '·': '・', '•': '・', '〜': '~', '⋯': '...', '―': '—', '─': '—', '‐': '-' },
  },
};

const LONG_MARK = 'ー';
const KANA = /^[ぁ-ゖァ-ヺー]$/;
const KATAKANA = /^[ァ-ヺ]$/;
const DASH = /^[-−—~]$/;
const ENDS_IN_DIGIT = /\d$/;
/** The voicing marks as characters of their own, and their combining forms. */
const VOICING: Readonly<Record<string, string>> = { ゛: '\u3099', ゜: '\u309A' };

export function tokenise(line: string, analyser: Analyser): Token[] {
  return analyser.segment(mendKana(scanTokens(line, ORTHOGRAPHY)));
}

/** Mends what keyboards and old encodings do to kana: コ－ヒ－, すごーーい, カ゛ラス, and 03ー1234 the other way. */
function mendKana(characters: readonly Token[]): Token[] {
  const mended: Token[] = [];
  characters.forEach((character, at) => {
    const last = mended.at(-1);
    const before = last?.end === character.start ? last.text : '';
    const after = characters[at + 1]?.start === character.end ? characters[at + 1].text : '';
    let { text } = character;
    if (DASH.test(text) && lengthensVowel(before, text, after)) text = LONG_MARK;
    else if (text === LONG_MARK && ENDS_IN_DIGIT.test(before)) text = '-';

    const voiced = Object.hasOwn(VOICING, text) ? (before + VOICING[text]).normalize() : '';
    if (last && KANA.test(voiced)) Object.assign(last, { word: voiced, text: voiced, end: character.end });
    else if (last && text === LONG_MARK && before === LONG_MARK) last.end = character.end;
    else mended.push(text === character.text ? character : { ...character, word: text, text });
  });
  return mended;
}

/** A tilde between two nouns is a range (パリ~ローマ), and a dash before Latin letters or digits a hyphen. */
function lengthensVowel(before: string, dash: string, after: string): boolean {
  if (dash === '~') return /^[ぁ-ゖ]$/.test(before) && /^[ぁ-ゖ。?!]*$/.test(after);
  return KATAKANA.test(before) && !/^[\dA-Za-z]/.test(after);
}
