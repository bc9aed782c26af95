// Cuts a translation into the words that the model's rules and language model use.
import { UNKNOWN_WORD, type Vocabulary } from '../model/vocabulary.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { tokeniseForModel } from '../text/numbers.ts';
import { cutWord, isUnspaced } from '../text/pieces.ts';
import { splitSentences } from '../text/sentences.ts';
import { isTag, type Token } from '../text/token.ts';
import type { JobSetting } from '../translate/setting.ts';

/** A Chinese translation gives its words in Simplified characters, as models have them. */
export async function readTarget(translation: string, { target, layers }: JobSetting): Promise<Token[]> {
  const isKnown = (word: string): boolean =>
    layers.some(({ targetVocabulary }) => targetVocabulary.idOf(word) !== UNKNOWN_WORD);
  const hasUnknownCharacter = (): boolean =>
    translation.match(/\p{sc=Han}/gu)?.some((each) => !isKnown(each)) ?? false;
  const text =
    target.standardise && hasUnknownCharacter() ? await target.standardise(translation) : translation;
  // A direction has no analyser for its target language, so the longest known words stand in for one.
  const segmenter: Pick<Analyser, 'segment' | 'variant'> = {
    segment: (characters) => joinKnownWords(characters, isKnown),
    variant: () => undefined,
  };
  return tokeniseForModel(target, text, segmenter as Analyser);
}

function joinKnownWords(characters: readonly Token[], isKnown: (word: string) => boolean): Token[] {
  const isJoinable = (token: Token | undefined): boolean =>
    token?.word.length === 1 && isUnspaced(token.word);
  const words: Token[] = [];
  for (let start = 0, end = 1; start < characters.length; start = end++) {
    if (!isJoinable(characters[start])) {
      words.push(characters[start]);
      continue;
    }
    let run = characters[start].word;
    while (isJoinable(characters[end])) run += characters[end++].word;
    for (const word of cutWord(run, isKnown)) {
      words.push({
        word,
        text: word,
        start: characters[start].start,
        end: characters[start + word.length - 1].end,
      });
      start += word.length;
    }
  }
  return words;
}

/** Each token as a rule would have it. The first of a sentence loses its capital, unless it is a name. */
export function spellForRules(
  tokens: readonly Token[],
  vocabulary: Vocabulary,
  isName: (token: Token) => boolean,
): string[] {
  const rankOf = (text: string): number => vocabulary.idOf(text) >>> 0;
  return splitSentences(tokens).flatMap((sentence) =>
    sentence.map((token, position) => {
      const { word, text } = token;
      if (isTag(word)) return word;
      const isOpening = position === 0 && text.slice(1) === word.slice(1) && !isName(token);
      return isOpening && rankOf(word) <= rankOf(text) ? word : text;
    }),
  );
}
