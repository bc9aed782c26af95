import type { Token } from '../../text/token.ts';
import { isDecimal } from '../amount.ts';
import { mergeRuns } from '../number-runs.ts';
import { isScaleWord, readNumber, valueOfWord } from './numbers.ts';

/** Guesses. */
const NOT_AFTER = /(?:^| )(?:varios|varias|cuantos|cuantas|pocos|pocas|par de|cientos de|miles de)$/;
const IDIOM = /^(?:gracias|perdones|disculpas)\b/;
/** Before these, "de" means "of" and is not just the link that "millones" needs. */
const DETERMINER = /^(?:el|l[ao]s?|ell[ao]s|es[aeo]s?|est[aeo]s?|[mts][iu]s?|nuestr[ao]s?|nosotros|ustedes)$/;

export function mergeNumbers(tokens: readonly Token[]): Token[] {
  return mergeRuns(tokens, { endOfRun, valueOf, perCent: /^(?:%|por cien(?:to)?\b)/ });
}

function isNumberWord(word = ''): boolean {
  return valueOfWord(word) !== undefined || isScaleWord(word);
}

function endOfRun(tokens: readonly Token[], start: number): number {
  const { word, text } = tokens[start];
  const opensScale = (word === 'medio' || isDecimal(text)) && isScaleWord(tokens[start + 1]?.word ?? '');
  if (!opensScale && !isNumberWord(word)) return start;
  // In "un treinta por ciento", the first word is an article.
  if (
    /^una?$/.test(word) &&
    !isScaleWord(tokens[start + 1]?.word ?? '') &&
    tokens[start + 1]?.word !== 'coma'
  )
    return start;
  let end = start + 1;
  for (;;) {
    const [last, next, afterNext = ''] = [end - 1, end, end + 1].map((at) => tokens[at]?.word);
    if (isNumberWord(next)) end++;
    else if (joins(last, next, afterNext)) end += 2;
    else
      return /ill/.test(last) && next === 'de' && /^\p{L}/u.test(afterNext) && !DETERMINER.test(afterNext)
        ? end + 1
        : end;
  }
}

/** Whether the word between two others is part of their number: treinta y dos, tres coma cinco, un millón y medio. */
function joins(last: string, link: string, next: string): boolean {
  if (link === 'coma') return isNumberWord(next);
  if (link !== 'y') return false;
  return /ill/.test(last) ? next === 'medio' : /nta$/.test(last) && valueOfWord(next)! < 10;
}

function valueOf(text: string, before: string, after: string): string | undefined {
  const isPerCent =
    /^cien(?:to)?$/i.test(text) &&
    /(?:^| )por$/.test(before) &&
    (/o$/i.test(text) || /(?:\d|cien) por$/.test(before));
  if (isPerCent || /^medio$/i.test(text) || NOT_AFTER.test(before) || IDIOM.test(after)) return undefined;
  return readNumber(text)?.value;
}
