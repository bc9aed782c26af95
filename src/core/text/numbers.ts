import { isDecimal, toDecimal, toFixedPoint } from '../lang/amount.ts';
import { valueOfEntity } from '../lang/entity.ts';
import { mergeEntities, readEntity } from '../lang/entity-grammar.ts';
import type { Language, OutputWord } from '../lang/language.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { withLiteralsInPlace } from './literal-places.ts';
import { isOpeningMark } from './sentences.ts';
import { isEntityTag, NUMBER_TAG, type Token } from './token.ts';

const SYMBOL = /^[\p{Sc}%‰°]$/u;

/** Cuts a line as models see it, in the build and in translation alike. */
export function tokeniseForModel(
  language: Language,
  line: string,
  analyser: Analyser,
  entities = true,
): Token[] {
  const words = language.tokenise(line, analyser);
  const tokens = language.joinWords?.(words) ?? words;
  return language.mergeNumbers(entities ? mergeEntities(language.entities, tokens) : tokens);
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

/** A number or entity as the target language writes it. Undefined for a token that is copied as it is. */
export function translateTag(source: Language, target: Language, token: Token): string | undefined {
  const entity = isEntityTag(token.word) && readEntity(source.entities, token);
  if (entity) return target.entities.write(entity);
  const amount = token.word === NUMBER_TAG && source.readNumber(token.text);
  return amount ? target.writeNumber(amount) : undefined;
}

/** Rules place a number without knowing how it is written, so this turns "$ twenty" into "$ 20". */
export function fitToNeighbours(language: Language, output: readonly OutputWord[]): OutputWord[] {
  const marked = language.pairMarks ? output : output.filter(({ text }) => !isOpeningMark(text));
  const words = withLiteralsInPlace(language, marked);
  return words.map((word, i) => {
    // A rule may supply the article of "the 1970s" too.
    const previous = `${words[i - 1]?.text.toLowerCase()} `;
    if (isEntityTag(word.source?.word ?? '') && /^\D/.test(previous) && word.text.startsWith(previous))
      return { ...word, text: word.text.slice(previous.length) };
    const besideSymbol = /^\p{Sc}$/u.test(words[i - 1]?.text ?? '') || SYMBOL.test(words[i + 1]?.text ?? '');
    const amount = besideSymbol && !word.verbatim && language.readNumber(word.text);
    return amount ? { ...word, text: language.writeNumber({ ...amount, style: 'mixed' }) } : word;
  });
}
