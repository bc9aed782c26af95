import type { OutputWord } from '../language.ts';

const FULL_WIDTH: Record<string, string> = {
  ...{ ',': '，', '.': '。', '?': '？', '!': '！', ':': '：', ';': '；', '(': '（', ')': '）' },
  ...{ '...': '……', '--': '——' },
};
const QUOTES = new Map([
  ['"', '“”'],
  ["'", '‘’'],
]);
const ALPHABETIC = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;
const STARTS_ALPHABETIC = new RegExp(`^(?:${ALPHABETIC}|[@#]\\p{L})`, 'u');
const ENDS_ALPHABETIC = new RegExp(`${ALPHABETIC}[./]?$`, 'u');
/** A mention, topic or address that ends in Chinese would swallow the next word. */
const OPEN_ENDED = /^(?:[@#]|\w+:\/\/).*(?:\p{sc=Han}|[/=])$/u;

export function detokenise(words: readonly OutputWord[]): string {
  const openQuotes = new Set<string>();
  const pieces: string[] = [];
  let previous = '';
  for (const word of words) {
    const text = word.verbatim ? word.text : punctuate(word.text, openQuotes);
    const bothAlphabetic = ENDS_ALPHABETIC.test(previous) && STARTS_ALPHABETIC.test(text);
    if (bothAlphabetic || (OPEN_ENDED.test(previous) && /^[\p{L}\d]/u.test(text))) pieces.push(' ');
    pieces.push(text);
    previous = text;
  }
  return pieces.join('');
}

function punctuate(word: string, openQuotes: Set<string>): string {
  for (const [straight, [opening, closing]] of QUOTES) {
    if (word === closing || (word === straight && openQuotes.has(straight))) {
      openQuotes.delete(straight);
      return closing;
    }
    if (word === opening || word === straight) {
      openQuotes.add(straight);
      return opening;
    }
  }
  return word.replace(/^(?:[,.:;()]|\.\.\.|--)$|(?<=^[?!]{0,8})[?!]/g, (mark) => FULL_WIDTH[mark]);
}
