// Opens questions and exclamations with ¿ and ¡, where Spanish would: Si llueve, ¿vienes?
import { restoredMark, type Piece } from '../../text/pieces.ts';
import { isOpeningMark } from '../../text/sentences.ts';
import { LITERAL_TAG } from '../../text/token.ts';
import { withoutAccents } from './accents.ts';

const END = /^(?:[.。]|[?!？！]+)$/;
const CLAUSE_BREAK = /^[,，、]$/;
/** A question does not reach back over these. */
const STRONG_BREAK = /^[:;：；]$/;
/** A writer may open a question after one of these, with no comma. */
const CONNECTIVE = /^(?:pero|entonces|y)$/i;
const QUOTE = /^["“”「」]$/;
/** Dashes, bullets and emoji stay before the opening mark. */
const LEAD = /^(?:[-—–*•]|\p{Extended_Pictographic}.*)$/u;

export const INTERROGATIVE =
  /^(?:(?:y|pero) )?(?:(?:a|de|en|con|por|para|desde|hasta) )?(?:qué|quién(?:es)?|cuál(?:es)?|cómo|a?dónde|cuándo|cuánt[oa]s?|cuán)(?: |$)/;
const TAG_QUESTION =
  /^(?:no|verdad|cierto|vale|eh|si|o si|ok|de acuerdo|esta bien|no es (?:asi|cierto|verdad)|no crees)$/;
/** What leads up to a question without being part of it. */
const PREAMBLE =
  /^(?:(?:si|cuando|ya que|aunque|hola) .*|hola|oye|oiga|bueno|pues|entonces|perdon[ae]?|disculp[ae](?: -me)?|lo siento|por favor|por cierto|a proposito|gracias|mama|papa|señor(?:a|ita)?|buen[oa]s \S+|di -me|si|no|ah|oh|eh|vale|bien)$/;

/** Input often lacks one mark of a pair, and rules read ¿ as the sign to turn a sentence into a question. */
export function pairMarks(pieces: Piece[]): Piece[] {
  const open = pieces.findLastIndex(({ word }) => isOpeningMark(word));
  if (open < 0)
    return withOpeningMarks(
      pieces,
      ({ word }) => word === LITERAL_TAG,
      (mark, next) => restoredMark(mark, next.start),
    );
  if (pieces.slice(open).some(({ word }) => END.test(word))) return pieces;
  return [...pieces, restoredMark(pieces[open].word.includes('¿') ? '?' : '!', pieces.at(-1)!.end)];
}

/** The words with one opening mark for each closing one. A mark that they have in a fit place stays there. */
export function withOpeningMarks<Word extends { text: string }>(
  words: readonly Word[],
  isFixed: (word: Word) => boolean,
  makeMark: (text: string, next: Word) => Word,
): Word[] {
  const result: Word[] = [];
  let sentence: Word[] = [];
  let given: { at: number; mark: Word }[] = [];
  let inQuotes = false;
  /** Where each quotation or bracket that is still open began in `sentence`. */
  let starts: number[] = [];
  for (const word of words) {
    const text = isFixed(word) ? '' : word.text;
    if (isOpeningMark(text)) given.push({ at: sentence.length, mark: word });
    else sentence.push(word);
    if (QUOTE.test(text)) inQuotes = !inQuotes;
    if (text === '(' || (QUOTE.test(text) && inQuotes)) starts.push(sentence.length);
    else if (text === ')' || QUOTE.test(text)) {
      // The quotation that closes here may have held the last sentence's end.
      if (starts.pop() === undefined && sentence.length === 1) result.push(sentence.pop()!);
    }
    if (!END.test(text)) continue;
    const opener = openerOf(text);
    const texts = sentence.slice(0, -1).map((each) => each.text);
    const fitting = given.filter(({ mark }) => opener.includes(mark.text[0]));
    const at = placeOfOpener(
      texts,
      starts.at(-1) ?? 0,
      fitting.map((each) => each.at),
      opener.includes('¿'),
    );
    if (opener && at < texts.length) {
      const own = fitting.find((each) => each.at === at && each.mark.text === opener);
      sentence.splice(at, 0, own?.mark ?? makeMark(opener, sentence[at]));
    }
    for (const each of sentence) result.push(each);
    [sentence, given, starts] = [[], [], []];
  }
  return result.concat(sentence);
}

/** Marks open in the reverse of the order in which they close: ¡¿Qué?! */
function openerOf(end: string): string {
  return Array.from(end.normalize('NFKC'), (mark) => ({ '?': '¿', '!': '¡' })[mark] ?? '')
    .reverse()
    .join('');
}

function placeOfOpener(
  words: readonly string[],
  from: number,
  given: readonly number[],
  isQuestion: boolean,
): number {
  const phrase = (first: number, end?: number): string => words.slice(first, end).join(' ').toLowerCase();
  const isGiven = new Set(given);
  let start = isGiven.has(from)
    ? from
    : Math.max(from, 1 + words.findLastIndex((word) => STRONG_BREAK.test(word)));
  while (start < words.length && LEAD.test(words[start])) start++;
  const starts = [start];
  for (let i = start + 1; i < words.length; i++) {
    const isGivenBreak =
      isGiven.has(i) &&
      (CONNECTIVE.test(words[i - 1]) ||
        STRONG_BREAK.test(words[i - 1]) ||
        (i > words.length - 4 && isTagQuestion(phrase(i))));
    if (isGivenBreak || CLAUSE_BREAK.test(words[i - 1])) starts.push(i);
  }
  const places = new Set(starts);
  const fit = given.findLast((at) => places.has(at));
  if (!isQuestion) return fit ?? start;

  const clauses = starts.map((at, i) => phrase(at, starts[i + 1]).replace(/ [,，、]$/, ''));
  const asking = clauses.findIndex((clause) => INTERROGATIVE.test(clause));
  if (asking >= 0) return starts[asking];
  if (isTagQuestion(clauses.at(-1)!)) return starts.at(-1)!;
  // "Ana, ¿vienes mañana?", but "¿Vienes, Ana?"
  const callsName =
    starts[1] === start + 2 && /^\p{Lu}/u.test(words[start]) && /^(?!por favor$|o ).* /.test(clauses[1]);
  const isPreamble = (clause: string, i: number): boolean =>
    i < clauses.length - 1 && ((i === 0 && callsName) || PREAMBLE.test(withoutAccents(clause)));
  return fit ?? starts[clauses.findIndex((clause, i) => !isPreamble(clause, i))];
}

function isTagQuestion(clause: string): boolean {
  return TAG_QUESTION.test(withoutAccents(clause));
}
