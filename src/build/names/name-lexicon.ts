import { toPinyin } from '../../core/names/pinyin.ts';
import type { NameKind } from '../../core/names/recogniser.ts';
import { readCedict } from '../dictionary/cedict.ts';
import { isProperName, parseGloss } from '../dictionary/gloss.ts';
import type { WordPair } from '../dictionary/word-list.ts';

const HAN_WORD = /^\p{sc=Han}+$/u;
const PERSON_PINYIN = /^[A-Z]\S+ [A-Z]\S+(?: [a-z]\S+)?$/;
const DIVISION = /^(..|...)[省市县区镇乡]$/;
const PLACE_GLOSS = /\b(?:capital|city|county|district|province|town|state|island|country)\b/i;
const CAPITAL_OF = /capital of (?:the )?([A-Z][\w ]+)/;
/** The mean log odds of its characters from which a word counts as a transliteration. */
const FOREIGN_ODDS = 0.7;

/** What dictionaries say about names, from which the recogniser's labels are derived. */
export class NameLexicon {
  readonly surnames = new Set<string>();
  /** Words that are not names. */
  readonly ordinary: string[] = [];
  /** Examples of each kind. */
  readonly people: string[] = [];
  readonly places: string[] = [];
  readonly foreign: string[] = [];
  /** The transliterated ones, and the states of some. */
  readonly countries: string[] = [];
  /** Every word that is written with a capital in English, with its lower-case translations. */
  readonly translations = new Map<string, string[]>();
  readonly #kinds = new Map<string, NameKind>();
  readonly #foreignOdds = new Map<string, number>();

  static async read(foreignNames: readonly WordPair[]): Promise<NameLexicon> {
    const lexicon = new NameLexicon();
    const { ordinary } = lexicon;
    const countries = new Set<string>();
    const proper = new Set<string>();
    for (const entry of await readCedict()) {
      const { simplified: word, pinyin, glosses } = entry;
      if (!HAN_WORD.test(word) || glosses.length === 0) continue;
      if (!isProperName(entry)) {
        ordinary.push(word);
        continue;
      }
      if (word.length === 1 && glosses.some((gloss) => gloss.startsWith('surname')))
        lexicon.surnames.add(word);
      for (const { text } of glosses.flatMap((gloss) => parseGloss(gloss, entry).phrases))
        lexicon.#addTranslation(word, text);
      proper.add(word);
      const country = CAPITAL_OF.exec(glosses[0])?.[1];
      if (country) countries.add(country.toLowerCase());
      const stem = DIVISION.exec(word)?.[1];
      if (
        PERSON_PINYIN.test(pinyin) &&
        /\(\D*\d/.test(glosses[0]) &&
        isRomanised(word, 'person', glosses[0])
      ) {
        lexicon.people.push(word);
        lexicon.#kinds.set(word, 'person');
      } else if (stem && isRomanised(stem, 'place', glosses[0])) {
        lexicon.places.push(stem);
        lexicon.#kinds.set(stem, 'place');
      } else if (!stem && word.length <= 3 && PLACE_GLOSS.test(glosses[0])) {
        lexicon.#kinds.set(word, 'place');
      }
    }
    const candidates = foreignNames.filter(({ source }) => source.length > 1 && HAN_WORD.test(source));
    lexicon.#weighCharacters(
      candidates.map(({ source }) => source),
      ordinary,
    );
    const ordinaryWords = new Set(ordinary);
    for (const { source, target } of candidates) {
      lexicon.#addTranslation(source, target);
      if (lexicon.looksForeign(source) && !ordinaryWords.has(source)) lexicon.foreign.push(source);
    }
    for (const word of proper) {
      const english = lexicon.translations.get(word);
      if (!english || word.length === 1 || proper.has(word.slice(0, -1)) || !lexicon.looksForeign(word))
        continue;
      lexicon.foreign.push(word);
      if (countries.has(english[0])) lexicon.countries.push(word);
    }
    return lexicon;
  }

  /** The kind of a word that is known to be a name, if the dictionaries or its characters tell. */
  kindOf(word: string): NameKind | undefined {
    const listed = this.#kinds.get(word);
    return listed !== 'person' && this.looksForeign(word) ? 'foreign' : listed;
  }

  looksForeign(word: string): boolean {
    const odds = Array.from(word, (character) => this.#foreignOdds.get(character) ?? -2);
    return odds.reduce((sum, value) => sum + value) / odds.length > FOREIGN_ODDS;
  }

  #addTranslation(word: string, english: string): void {
    this.translations.set(word, [...(this.translations.get(word) ?? []), english.toLowerCase()]);
  }

  #weighCharacters(foreign: readonly string[], ordinary: readonly string[]): void {
    const [inForeign, inOrdinary] = [foreign, ordinary].map((words) => {
      const text = words.join('');
      const shares = new Map<string, number>();
      for (const character of text) shares.set(character, (shares.get(character) ?? 0) + 1 / text.length);
      return shares;
    });
    for (const [character, share] of inForeign)
      this.#foreignOdds.set(character, Math.log(share / ((inOrdinary.get(character) ?? 0) + 1e-4)));
  }
}

function isRomanised(word: string, kind: NameKind, gloss: string): boolean {
  return gloss.startsWith(toPinyin(word, kind));
}
