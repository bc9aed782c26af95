// Spacing, quotes and capitals, as languages in the Latin alphabet have them.
import { capitalise } from '../text/capitalise.ts';
import { SPAN_MARK } from '../text/protected-spans.ts';
import type { OutputWord } from './language.ts';

const FROM_CHINESE = new Map(
  Object.entries({
    ...{ '。': '.', '、': ',', '，': ',', '？': '?', '！': '!', '：': ':', '；': ';', '（': '(', '）': ')' },
    ...{ '【': '[', '】': ']', '“': '"', '”': '"', '《': '"', '》': '"', '「': '"', '」': '"' },
    ...{ '‘': "'", '’': "'", '〈': "'", '〉': "'", '『': '"', '』': '"', '——': '—' },
  }),
);

const JOINS_PREVIOUS = /^(?:[,;:%‰)\]}/°—-]|[.?!]+)$/;
const JOINS_NEXT = /^(?:[([{/#—-]|[¿¡]+)$/;
const CURRENCY = /^\p{Sc}$/u;
const SENTENCE_END = /^(?:\.|[?!]+)$/;
/** Code and placeholders stand for a word even without a letter: {}, %@. */
const STANDS_FOR_WORD = new RegExp(`[\\p{L}\\d${SPAN_MARK}]|^[\`{%$].`, 'u');
const EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** What a language adds. Neither is asked about a verbatim word. */
export interface Spelling {
  /** Whether the word is written against the one before it. */
  joins(previous: string, word: string): boolean;
  /** The word as it is written before the next one. */
  spell(word: string, next: string, startsSentence: boolean): string;
}

export function writeSpaced(output: readonly OutputWord[], spelling: Spelling): string {
  const words = output.map(({ text, verbatim }) => (verbatim ? text : (FROM_CHINESE.get(text) ?? text)));
  const openQuotes = new Set<string>();
  const pieces: string[] = [];
  let joined = true;
  let startsSentence = true;
  words.forEach((word, i) => {
    const previous = words[i - 1] ?? '';
    const next = words[i + 1] ?? '';
    let text = word;
    let joinsNext = false;
    if (output[i].verbatim) {
      // An emoji leaves the capital to the word after it.
      startsSentence &&= !STANDS_FOR_WORD.test(word);
      const touches = output[i - 1]?.source?.end === output[i].source?.start;
      joined ||= touches && EMOJI.test(previous) && EMOJI.test(word);
    } else if (word === '"' || word === "'") {
      const isPossessive = word === "'" && /s$/i.test(previous) && !words.includes("'", i + 1);
      const closes = openQuotes.delete(word) || isPossessive || next === '';
      if (!closes) openQuotes.add(word);
      joined ||= closes;
      joinsNext = !closes;
      // "Why?" he asked.
      if (closes && previous !== '.') startsSentence = false;
    } else if (word === '-' && standsApart(output[i], output)) {
      joined = i === 0;
    } else {
      const isAmount = CURRENCY.test(word) && /^\d/.test(next);
      joined ||= JOINS_PREVIOUS.test(word) || spelling.joins(previous, word);
      joined ||= CURRENCY.test(word) && !isAmount && /\d$/.test(previous);
      joinsNext = JOINS_NEXT.test(word) || isAmount;
      text = spelling.spell(word, next, startsSentence);
      if (word === '.' && /[\p{L}.]\p{L}\.$/u.test(previous)) text = '';
      if (/^[\p{L}\d]|\d/u.test(word)) {
        // A word with capitals of its own, such as iPhone, keeps them.
        if (startsSentence && !/^\S*\p{Lu}/u.test(text)) text = capitalise(text);
        startsSentence = false;
      }
      startsSentence ||= SENTENCE_END.test(word);
    }
    pieces.push(joined ? text : ` ${text}`);
    joined = joinsNext;
  });
  return pieces.join('');
}

/** Whether the input has this hyphen between spaces, where it is a dash: Format - Cells. */
function standsApart({ source: own }: OutputWord, output: readonly OutputWord[]): boolean {
  return (
    own?.word === '-' && !output.some(({ source }) => source?.end === own.start || source?.start === own.end)
  );
}
