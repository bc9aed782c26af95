// Puts other names into labelled sentences, so that the recogniser learns what names are like and not a list of them.
import { ORGANISATION_WORDS, PLACE_WORDS, TITLES } from '../../core/names/affixes.ts';
import { surnameOf } from '../../core/names/pinyin.ts';
import type { NameKind, NameSpan } from '../../core/names/recogniser.ts';
import type { Random } from '../../core/random.ts';
import { capitalise } from '../../core/text/capitalise.ts';
import { isBefore, type LabelledText } from './derive-labels.ts';
import type { NameLexicon } from './name-lexicon.ts';

/** A name, and the text that comes with it. */
type Part = [name: string, kind: NameKind, after?: string];

/** The dictionary's people are mostly of history, and these characters are commoner among the living. */
const GIVEN_CHARACTERS = Array.from(
  '伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀英霞平刚桂兰玉萍红玲芬燕彬鹏辉华建国志文海晓小春梅雪婷慧莉俊峰波宁龙飞斌宇浩凯健' +
    '帆欣怡佳雨子轩涵梓思嘉琪晨阳东亮成林丹颖琳倩云美金荣新永庆德天家大远博瑞婉雅诗梦月凤珍淑爱学立振光忠民生安乐',
);

export class NameSwapper {
  readonly #lexicon: NameLexicon;
  readonly #random: Random;
  /** Given names that are words too, such as 建国. */
  readonly #wordNames: string[];

  constructor(lexicon: NameLexicon, random: Random) {
    this.#lexicon = lexicon;
    this.#random = random;
    this.#wordNames = lexicon.ordinary.filter(
      (word) =>
        word.length === 2 && Array.from(word).every((character) => GIVEN_CHARACTERS.includes(character)),
    );
  }

  swap({ text, names }: LabelledText): LabelledText {
    const made: LabelledText = { text: '', names: [] };
    let copied = 0;
    for (const span of names) {
      made.text += text.slice(copied, span.start);
      copied = span.end;
      for (const [name, kind, after = ''] of this.#standIn(text, span)) {
        made.names.push({ start: made.text.length, end: made.text.length + name.length, kind });
        made.text += name + after;
      }
    }
    made.text += text.slice(copied);
    return made;
  }

  #standIn(text: string, { start, end, kind }: NameSpan): Part[] {
    const { foreign, places } = this.#lexicon;
    if (text[start - 1] === '·' || text[end] === '·') return [[this.#pick(foreign), 'foreign']];
    const hasAffix = [TITLES, PLACE_WORDS, ORGANISATION_WORDS].some((words) => isBefore(words, text, end));
    const affix = (words: ReadonlyMap<string, unknown>, share: number): string =>
      !hasAffix && this.#chance(share) ? this.#pick([...words.keys()]) : '';
    const isPlaceOrBody = isBefore(PLACE_WORDS, text, end) || isBefore(ORGANISATION_WORDS, text, end);
    if (kind === 'place' || kind === 'organisation' || isPlaceOrBody) {
      if (this.#chance(0.4))
        return [...this.#country(0.12), this.#foreign(affix(PLACE_WORDS, 0.3), hasAffix)];
      if (!isBefore(ORGANISATION_WORDS, text, end) && (hasAffix || this.#chance(0.8)))
        return [[this.#pick(places), 'place', affix(PLACE_WORDS, 0.6)]];
      const brand = this.#pick(GIVEN_CHARACTERS) + this.#pick(places).slice(-1);
      return [[brand, 'organisation', affix(ORGANISATION_WORDS, 1)]];
    }
    if (this.#chance(kind === 'foreign' ? 0.5 : 0.15)) {
      const firstName: Part[] = this.#chance(0.2) ? [[this.#pick(foreign), 'foreign', '·']] : [];
      return [...this.#country(0.03), ...firstName, this.#foreign(affix(TITLES, 0.15), hasAffix)];
    }
    const title = affix(TITLES, 0.2);
    return [[this.#person(title !== ''), 'person', title]];
  }

  #person(hasTitle: boolean): string {
    const { people } = this.#lexicon;
    const surname = surnameOf(this.#pick(people));
    if (hasTitle && this.#chance(0.7)) return surname;
    if (this.#chance(0.06)) return this.#pick(['小', '老']) + surname;
    if (this.#chance(0.02)) return `小${this.#pick(GIVEN_CHARACTERS)}`;
    if (this.#chance(0.1)) return surname + this.#pick(this.#wordNames);
    if (this.#chance(0.3)) return surname + this.#pick(people).slice(-2);
    return surname + this.#pick(GIVEN_CHARACTERS) + (this.#chance(0.65) ? this.#pick(GIVEN_CHARACTERS) : '');
  }

  /** Now and then with its Latin spelling in brackets. */
  #foreign(affix: string, hasAffix: boolean): Part {
    const name = this.#pick(this.#lexicon.foreign);
    const isGlossed = affix === '' && !hasAffix && this.#chance(0.08);
    return [
      name,
      'foreign',
      isGlossed ? `（${capitalise(this.#lexicon.translations.get(name)![0])}）` : affix,
    ];
  }

  /** Nothing marks where 肯尼亚 ends and 内罗毕 begins. */
  #country(share: number): Part[] {
    return this.#chance(share) ? [[this.#pick(this.#lexicon.countries), 'foreign']] : [];
  }

  #pick<T>(items: readonly T[]): T {
    return items[this.#random.below(items.length)];
  }

  #chance(share: number): boolean {
    return this.#random.next() < share;
  }
}
