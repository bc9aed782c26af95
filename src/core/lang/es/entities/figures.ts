import { type Figure, figureReader, valueOfFigure } from '../../amount.ts';
import { DASH, DIGITS } from '../../common-forms.ts';
import { wholeReader, wholeSpeller } from '../../common-readings.ts';
import { withoutAccents } from '../accents.ts';
import { beforeNoun, readNumber, SCALE_WORD, UNSCALED_WORD, writeDigits, writeNumber } from '../numbers.ts';

const raw = String.raw;
const WORD = raw`(?:${UNSCALED_WORD}|${SCALE_WORD})\b`;
export const SCALE = raw`${SCALE_WORD}\b`;

/** One word, or tens and units. */
export const SMALL = raw`(?:\d\d?|[a-z]{4,6}nta y ${UNSCALED_WORD}\b|${UNSCALED_WORD}\b)`;
export const NUMBER = raw`(?:(?:${DIGITS}|medio(?= ${SCALE}))(?: ${SCALE}){0,2}|(?!una? (?!${SCALE})${WORD})${WORD}(?:(?: | coma |(?<=nta) y )${WORD}){0,16}(?:(?<=n|nes) y medio)?)`;
/** One number or a range, in the groups `first` and `last`, and the "de" that millions take. */
export const FIGURES = raw`(?<first>${NUMBER})(?:(?<=\d) ?${DASH} ?(?=\d)(?<last>${NUMBER}))?(?:(?<=ll[oó]n|llones|medio) de)?`;

export const readFigures = figureReader(readNumber, new RegExp(`(?: ${SCALE}){1,2}$`, 'i'));

/** What stands before a unit when the amount is a guess. */
export const GUESS =
  /\b(?:(?:poc|cuant|vari|much|algun)[oa]s|(?:par|decenas|docenas|cientos|miles|[mb]illones) de) $/i;

/** "Un dólar" stays words, as "a dollar" does. */
export function isArticle(amount: string): boolean {
  return /^una?$/i.test(amount);
}

export const readWhole = wholeReader(readNumber);

export const spellWhole = wholeSpeller(writeNumber);

export function writeFigures(figures: readonly Figure[], inDigits: boolean): string {
  const written = figures.map((figure) => {
    if (typeof figure === 'string') return writeDigits(figure);
    return writeNumber(inDigits || figures.length > 1 ? { ...figure, style: 'mixed' } : figure);
  });
  // 3-5 millones
  return written.join('-').replace(/ ([mb])ill(?:ón|ones)(?=-.* \1illones$)/, '');
}

/** An amount and what it counts, in agreement. `names` starts with the plural and the singular. */
export function writeCounted(figures: readonly Figure[], [plural, singular]: readonly string[]): string {
  const name = valueOfFigure(figures.at(-1)!) === '1' ? singular : plural;
  return `${beforeNoun(writeFigures(figures, false), /^\S+as\b/.test(plural) && plural !== 'días')} ${name}`;
}

/** The plural and singular of each name, then both without accents. A star marks -s, and a plus -es. */
export function spellings(...names: string[]): string {
  const forms = names.flatMap((name) => [
    name.replaceAll('*', 's').replaceAll('+', 'es'),
    name.replace(/[*+]/g, ''),
  ]);
  return [...forms, ...forms.map(withoutAccents)].join('|');
}
