// Opens questions and exclamations with ¿ and ¡, where Spanish would: Si llueve, ¿vienes?
import { withoutAccents } from './accents.ts';

const OPENER = /^[¿¡]+$/;
const END = /^(?:[.。]|[?!？！]+)$/;
const CLAUSE_BREAK = /^[,，、]$/;
/** A question does not reach back over these. */
const STRONG_BREAK = /^[:;：；]$/;
const QUOTE = /^["“”「」]$/;
/** Dashes, bullets and emoji stay before the opening mark. */
const LEAD = /^(?:[-—–*•]|\p{Extended_Pictographic}.*)$/u;

const INTERROGATIVE =
  /^(?:(?:y|pero) )?(?:(?:a|de|en|con|por|para|desde|hasta) )?(?:qué|quién(?:es)?|cuál(?:es)?|cómo|a?dónde|cuándo|cuánt[oa]s?|cuán)(?: |$)/;
const TAG_QUESTION =
  /^(?:no|verdad|cierto|vale|eh|si|o si|ok|de acuerdo|esta bien|no es (?:asi|cierto|verdad)|no crees)$/;
/** What leads up to a question without being part of it. */
const PREAMBLE =
  /^(?:(?:si|cuando|ya que|aunque|hola) .*|hola|oye|oiga|bueno|pues|entonces|perdon[ae]?|disculp[ae](?: -me)?|lo siento|por favor|por cierto|a proposito|gracias|mama|papa|señor(?:a|ita)?|buen[oa]s \S+|di -me|si|no|ah|oh|eh|vale|bien)$/;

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
    if (OPENER.test(text)) given.push({ at: sentence.length, mark: word });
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
  let start = Math.max(from, 1 + words.findLastIndex((word) => STRONG_BREAK.test(word)));
  while (start < words.length && LEAD.test(words[start])) start++;
  const starts = [start];
  for (let i = start + 1; i < words.length; i++) if (CLAUSE_BREAK.test(words[i - 1])) starts.push(i);
  const clauses = starts.map((at, i) =>
    words
      .slice(at, (starts[i + 1] ?? words.length + 1) - 1)
      .join(' ')
      .toLowerCase(),
  );

  const asking = clauses.findIndex((clause) => INTERROGATIVE.test(clause));
  if (asking >= 0) return starts[asking];
  if (isQuestion && TAG_QUESTION.test(withoutAccents(clauses.at(-1)!))) return starts.at(-1)!;
  const places = new Set(starts);
  const fit = given.findLast((at) => places.has(at));
  if (fit !== undefined || !isQuestion) return fit ?? start;
  const isName = (i: number): boolean =>
    i === 0 &&
    starts[1] === start + 2 &&
    /^\p{Lu}/u.test(words[start]) &&
    clauses[1].includes(' ') &&
    clauses[1] !== 'por favor';
  return starts[
    clauses.findIndex(
      (clause, i) => i === clauses.length - 1 || !(PREAMBLE.test(withoutAccents(clause)) || isName(i)),
    )
  ];
}
