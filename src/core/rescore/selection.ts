import type { LanguageModel } from '../model/language-model.ts';
import { countVotes } from './voting.ts';

/**
 * Picks one of several systems' translations, given as word hashes, whose scores cannot be compared (Wang et al.,
 * 2008). The language model, the average length and the systems' agreement each choose one; a tie goes to the first.
 */
export function selectTranslation(
  translations: readonly (readonly number[])[],
  languageModel: LanguageModel,
): number {
  const averageLength = translations.reduce((sum, { length }) => sum + length, 0) / translations.length;
  const votes = countVotes(
    translations,
    translations.map(() => 0),
  );
  const criteria = [
    translations.map((words) => -languageModel.sentenceCost(words) / (words.length + 1)),
    translations.map(({ length }) => -Math.abs(length - averageLength)),
    translations.map(({ length }, system) => votes[system] / (length + 1)),
  ];
  const wins = translations.map(
    (_, system) => criteria.filter((merits) => merits[system] === Math.max(...merits)).length,
  );
  return wins.indexOf(Math.max(...wins));
}
