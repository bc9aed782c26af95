import { isDecimal, toDecimal, toFixedPoint } from '../lang/amount.ts';
import { valueOfEntity } from '../lang/entity.ts';
import { mergeEntities, readEntity } from '../lang/entity-grammar.ts';
import { getLanguage, LANGUAGE_CODES } from '../lang/index.ts';
import type { Language, OutputWord } from '../lang/language.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { withLiteralsInPlace } from './literal-places.ts';
import { isEntityTag, NUMBER_TAG, type Token } from './token.ts';

const SYMBOL = /^[\p{Sc}%‰°]$/u;

/** Cuts a line as models see it, in the build and in translation alike. */
export function tokeniseForModel(language: Language, line: string, analyser: Analyser): Token[] {
  return language.mergeNumbers(mergeEntities(language.entities, language.tokenise(line, analyser)));
}

/** What a tagged token shares with its counterpart in another language: 二十, 20 and twenty all give 20. */
export function valueOfTag(language: Language, token: Token): string {
  const { word, text } = token;
  const entity = isEntityTag(word) && readEntity(language.entities, token);
  if (entity) return valueOfEntity(entity);
  if (word !== NUMBER_TAG) return text;
  if (isDecimal(text)) return toDecimal(toFixedPoint(text));
  return language.readNumber(text)?.value ?? text.replaceAll(',', '');
}

/** Rules place a number without knowing how it is written, so this turns "$ twenty" into "$ 20". */
export function withDigitsBesideSymbols(language: Language, output: readonly OutputWord[]): OutputWord[] {
  const words = withLiteralsInPlace(language, output);
  return words.map((word, i) => {
    const { source } = word;
    if (word.verbatim && source && isEntityTag(source.word)) {
      const entity = LANGUAGE_CODES.filter((code) => code !== language.code)
        .map((code) => readEntity(getLanguage(code).entities, source))
        .find(Boolean);
      if (entity) {
        // A rule may supply the article of "the 1970s" too.
        const [text, previous] = [language.entities.write(entity), `${words[i - 1]?.text.toLowerCase()} `];
        return {
          text: text.startsWith(previous) && !/\d/.test(previous) ? text.slice(previous.length) : text,
          verbatim: false,
          source,
        };
      }
    }
    const besideSymbol = /^\p{Sc}$/u.test(words[i - 1]?.text ?? '') || SYMBOL.test(words[i + 1]?.text ?? '');
    const amount = besideSymbol && !word.verbatim && language.readNumber(word.text);
    return amount ? { ...word, text: language.writeNumber({ ...amount, style: 'mixed' }) } : word;
  });
}
