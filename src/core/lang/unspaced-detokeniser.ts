import type { Language } from './language.ts';

const FULL_WIDTH: Record<string, string> = {
  ...{ ',': '，', '.': '。', '?': '？', '!': '！', ':': '：', ';': '；', '(': '（', ')': '）' },
  ...{ '...': '……', '--': '——' },
};
/** Double and single quotes: straight, opening and closing. */
const QUOTES = ['"“”', "'‘’"];
const ALPHABETIC = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;
const STARTS_ALPHABETIC = new RegExp(`^(?:${ALPHABETIC}|[@#]\\p{L})`, 'u');
const ENDS_ALPHABETIC = new RegExp(`${ALPHABETIC}[./]?$`, 'u');
/** A mention, topic or address that ends in an unspaced script would swallow the next word. */
const OPEN_ENDED = /^(?:[@#]|\w+:\/\/).*[\p{sc=Han}ぁ-ー/=]$/u;

/** Writes words with no spaces between them. `ownMarks` and `quotes` are the forms that differ from Chinese ones. */
export function unspacedDetokeniser(
  ownMarks: Record<string, string> = {},
  quotes = ['“”', '‘’'],
): Language['detokenise'] {
  const marks = new Map(Object.entries({ ...FULL_WIDTH, ...ownMarks }));
  const punctuate = (word: string, isOpen: boolean[]): string => {
    const kind = word.length === 1 ? QUOTES.findIndex((forms) => forms.includes(word)) : -1;
    if (kind < 0) return marks.get(word) ?? word.replace(/(?<=^[?!]{0,8})[?!]/g, (mark) => FULL_WIDTH[mark]);
    const [straight, opening] = QUOTES[kind];
    isOpen[kind] = word === straight ? !isOpen[kind] : word === opening;
    return quotes[kind][isOpen[kind] ? 0 : 1];
  };
  return (words) => {
    const isOpen: boolean[] = [];
    const pieces: string[] = [];
    let previous = '';
    for (const word of words) {
      const text = word.verbatim ? word.text : punctuate(word.text, isOpen);
      const bothAlphabetic = ENDS_ALPHABETIC.test(previous) && STARTS_ALPHABETIC.test(text);
      if (bothAlphabetic || (OPEN_ENDED.test(previous) && /^[\p{L}\d]/u.test(text))) pieces.push(' ');
      pieces.push(text);
      previous = text;
    }
    return pieces.join('');
  };
}
