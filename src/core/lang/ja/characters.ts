// Kanji and Simplified characters meet in the old forms that both came from: 図, 圖, 图.
import TO_OLD_FORMS from 'opencc-js/dict/JPShinjitaiCharacters';
import FROM_OLD_FORMS from 'opencc-js/dict/JPShinjitaiCharactersRev';
import PHRASES_TO_OLD_FORMS from 'opencc-js/dict/JPShinjitaiPhrases';
import FROM_SIMPLIFIED from 'opencc-js/dict/STCharacters';
import PHRASES_FROM_SIMPLIFIED from 'opencc-js/dict/STPhrases';
import TO_SIMPLIFIED from 'opencc-js/dict/TSCharacters';
import type { CharacterForms } from '../language.ts';
import { convert } from '../zh/traditional.ts';

export const characters: CharacterForms = {
  toSimplified: (word) =>
    convert(convert(word.replace(/(.)々/g, '$1$1'), TO_OLD_FORMS, PHRASES_TO_OLD_FORMS), TO_SIMPLIFIED),
  fromSimplified: (word) => convert(convert(word, FROM_SIMPLIFIED, PHRASES_FROM_SIMPLIFIED), FROM_OLD_FORMS),
};
