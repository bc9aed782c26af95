// Cuts Spanish into the words of Universal Dependencies: de el for "del", and da -me -lo for "dámelo".
import { capitalise } from '../../text/capitalise.ts';
import { SPAN_MARK } from '../../text/protected-spans.ts';
import type { Token } from '../../text/token.ts';
import { type Orthography, scanTokens } from '../scan.ts';
import { tieredPattern } from '../tiered-pattern.ts';
import { splitClitics } from './clitics.ts';
import { plainConjunction } from './conjunctions.ts';
import { readDigits } from './digits.ts';

const raw = String.raw;
const LETTER = raw`[\p{L}\p{M}\d_]`;

/** Each word in small letters, with a capital, and in capitals. */
function inAnyCase(words: string): string {
  const spellings = (word: string): string => `${word}|${capitalise(word)}|${word.toUpperCase()}`;
  return words.split(' ').map(spellings).join('|');
}

const ABBREVIATIONS = inAnyCase(
  'sr sra sres sras srta dr dra prof profa lic ing dña sta sto ud uds vd vds etc ee uu av avda dpto depto aprox ej cía mr mrs vs',
);
/** These are words too, or may end a sentence, so they abbreviate only before a number. */
const BEFORE_NUMBER = inAnyCase('pág págs núm art cap vol fig tel ext pp p');
/** After one of these, a capital and its dot have ended a sentence: el plan B. Luego… */
const SENTENCE_OPENER = 'El|La|Los|Las|Una?|Yo|Ella|Es|Est[aeo]|Eso|No|Pero|Y|Si|En|Por|Luego|Se|Me|Lo';

const ORTHOGRAPHY: Orthography = {
  tokenIn: tieredPattern(
    [
      raw`EE\.UU\.?|(?:${ABBREVIATIONS})\.(?!\.\.)|(?:${BEFORE_NUMBER})\.(?= ?${SPAN_MARK}| ej\.)`,
      // a. m., d. C., S.A., J. Pérez
      raw`(?:[A-Za-z]\.){2,8}|[adp]\.(?= [mC]\.)|(?<=\b[adp]\. )[mC]\.|[A-Z]\.(?= (?!(?:${SENTENCE_OPENER})\b)[A-ZÁÉ])`,
      raw`${LETTER}+(?:(?:['&-]|(?<=\d)\.(?=\d))${LETTER}+){0,8}`,
      raw`\.{2,}|[?!]+|[¿¡]+|-{2,}|[*=<>+]+|[^\s\p{Cc}]`,
    ].join('|'),
    'gu',
  ),
  replacements: { '‘': "'", '’': "'", '´': "'", '“': '"', '”': '"', '«': '"', '»': '"', '„': '"', '‐': '-' },
};

export function tokenise(line: string): Token[] {
  const scanned = readDigits(scanTokens(line, ORTHOGRAPHY));
  return scanned.flatMap((token, i) => {
    const { word, text } = token;
    const next = scanned[i + 1]?.text ?? '';
    const conjunction = plainConjunction(text, next);
    if (conjunction) return { ...token, word: conjunction.toLowerCase(), text: conjunction };
    if (word !== 'al' && word !== 'del') return split(token, splitClitics(word));
    // Al Gore, Del Toro
    const isName =
      /^[AD][el]/.test(text) && (/^\p{Lu}/u.test(next) || /\p{L}$/u.test(scanned[i - 1]?.word ?? ''));
    return isName ? token : split(token, [word.slice(0, -1), 'el']);
  });
}

/** Gives each word its share of the token's characters, and the token's case. A token in mixed case stays whole. */
function split(token: Token, words: readonly string[] | undefined): Token[] {
  const { word: whole, text, start, end } = token;
  if (!words || end - start < whole.length) return [token];
  const isShouted = text === text.toUpperCase();
  if (!isShouted && text.slice(1) !== whole.slice(1)) return [token];
  // The first word takes any combining accents.
  const sizes = words.map((word) => (word === 'el' ? 1 : word.length - 1));
  let position = start;
  return words.map((word, i) => {
    const from = position;
    position = end - sizes.slice(i + 1).reduce((sum, size) => sum + size, 0);
    const cased = i === 0 && text !== whole ? capitalise(word) : word;
    return { word, text: isShouted ? word.toUpperCase() : cased, start: from, end: position };
  });
}
