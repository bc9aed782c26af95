// The tokenisers that published scores assume. Their quirks are part of the standard, and are kept.
import { getLanguage, LANGUAGE_CODES } from '../../../core/lang/index.ts';

/** Python's idea of white space, which differs from `\s` in a few characters. */
// oxlint-disable-next-line no-control-regex
const NON_SPACE = /[^\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;
/** ASCII punctuation other than ' , - and . */
const SYMBOL = /[!-&(-+/:-@[-`{-~]/g;
/** What sacreBLEU's `zh` sets apart. Its ranges take in U+2001 to U+2A6D and nothing above U+FFFF. */
const BLEU_CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/g;
const TER_ASIAN =
  /[\u2e80-\u2eff\u3001\u3002\u3008-\u3011\u3014-\u301f\u30fb\u31c0-\u31ef\u3200-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff01\uff02\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff61-\uff65]/g;

export function splitAtSpaces(text: string): string[] {
  return text.match(NON_SPACE) ?? [];
}

/** By sacreBLEU's name for it. Characters need no segmenter, so anyone can repeat a score that counts them. */
export function tokeniserOf(lang: string): 'zh' | 'char' | '13a' {
  if (lang === 'zh') return 'zh';
  return LANGUAGE_CODES.includes(lang) && !getLanguage(lang).spaced ? 'char' : '13a';
}

/** BLEU's tokens. */
export function tokenise(text: string, lang: string): string[] {
  const tokeniser = tokeniserOf(lang);
  if (tokeniser === 'char') return Array.from(splitAtSpaces(text).join(''));
  const spaced =
    tokeniser === 'zh'
      ? text.trim().replace(BLEU_CHINESE, ' $& ')
      : ` ${unescape(text.replaceAll('<skipped>', ''))} `;
  return splitAtSpaces(spaceOutsideNumbers(spaced.replace(SYMBOL, ' $& ')));
}

export function tokeniseLowerCase(text: string, lang: string): string[] {
  return tokenise(text, lang).map((token) => token.toLowerCase());
}

/** TER's tokens: cut only at spaces, or for a language without them, with Tercom's normalisation and Asian support. */
export function tokeniseForTer(text: string, lang: string): string[] {
  const lower = text.toLowerCase();
  if (tokeniserOf(lang) === '13a') return splitAtSpaces(lower);
  const spaced = ` ${unescape(lower)} `.replace(SYMBOL, ' $& ').replaceAll("'s ", " 's ");
  return splitAtSpaces(spaceOutsideNumbers(spaced).replace(TER_ASIAN, ' $& '));
}

function unescape(text: string): string {
  if (!text.includes('&')) return text;
  return text
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
}

/** Sets apart a full stop or comma unless it stands between digits, and a hyphen after a digit. */
function spaceOutsideNumbers(text: string): string {
  return text
    .replace(/(\D)([.,])/g, '$1 $2 ')
    .replace(/([.,])(\D)/g, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ');
}
