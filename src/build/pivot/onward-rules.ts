// What the second leg makes of the target side of a first leg's rule.
import { LONGEST_PHRASE, Pattern } from '../../core/examples/pattern.ts';
import { Rule, SymbolType, symbolType, symbolValue, UNLINKED } from '../../core/examples/rule.ts';
import { ByteReader } from '../../core/model/bytes.ts';
import { hashWords, Key } from '../../core/model/keys.ts';
import { rankOf } from '../../core/model/layer.ts';
import { UNKNOWN_WORD } from '../../core/model/vocabulary.ts';
import { isTag } from '../../core/text/token.ts';
import type { StoredLayer } from './stored-layer.ts';

/** A symbol of a pivot phrase. A slot has no word. */
export interface PivotSymbol {
  word: string | undefined;
  text: string;
}

/** A word of the target language, or the position of the pivot phrase's slot or tag that stands there. */
export interface OnwardSymbol {
  text?: string;
  /** The position of the pivot symbol that it translates, or `UNLINKED`. */
  link: number;
}

export interface Onward extends Pick<Rule, (typeof SUMMED)[number] | 'count' | 'changesNegation'> {
  symbols: OnwardSymbol[];
}

/** What a path through two rules has the sum of. */
export const SUMMED = [
  'targetCost',
  'sourceCost',
  'lexicalTargetCost',
  'lexicalSourceCost',
  'unalignedSourceContent',
] as const;

/** Rules come best first, and the later ones add little but noise. */
const RULES_PER_PHRASE = 6;
/** What it costs that the second leg has never seen two parts of a phrase together. */
const SEAM_COST = 1;
const NOTHING: Onward = {
  symbols: [],
  count: Infinity,
  changesNegation: false,
  targetCost: 0,
  sourceCost: 0,
  lexicalTargetCost: 0,
  lexicalSourceCost: 0,
  unalignedSourceContent: 0,
};

export class OnwardRules {
  readonly #second: StoredLayer;
  readonly #rule = new Rule();
  readonly #reader = new ByteReader();
  readonly #pattern = new Pattern();
  readonly #key = new Key();

  constructor(second: StoredLayer) {
    this.#second = second;
  }

  /**
   * The second leg's rules for the whole phrase. Failing those, the best for each stretch between its slots, in
   * their order; with `mayCut`, for each of the longest known parts of those.
   */
  of(phrase: readonly PivotSymbol[], mayCut: boolean): Onward[] {
    if (phrase.length === 0) return [NOTHING];
    const whole = this.#lookUp(phrase, 0);
    if (whole.length > 0) return whole;
    let joined = NOTHING;
    for (let start = 0, end = 1; start < phrase.length; start = end++) {
      let part: Onward | undefined = { ...NOTHING, symbols: [{ link: start }] };
      if (phrase[start].word !== undefined) {
        while (phrase[end]?.word !== undefined) end++;
        const best = (): Onward | undefined =>
          this.#lookUp(phrase.slice(start, end), start).find(({ symbols }) => symbols.length);
        for (part = best(); !part && mayCut && end > start + 1; part = best()) end--;
        part ??= mayCut ? this.#asName(phrase[start], start) : undefined;
      }
      if (!part) return [];
      joined = join(joined, part, phrase[start - 1]?.word && phrase[start].word ? SEAM_COST : 0);
    }
    return [joined];
  }

  /** A name that the second leg has never seen is most likely spelled the same. */
  #asName({ word, text }: PivotSymbol, link: number): Onward | undefined {
    const isName = word !== text && this.#second.layer.sourceVocabulary.idOf(word!) === UNKNOWN_WORD;
    return isName ? { ...NOTHING, symbols: [{ text, link }] } : undefined;
  }

  /** `offset` is where these symbols stand in their phrase. */
  #lookUp(symbols: readonly PivotSymbol[], offset: number): Onward[] {
    const positionsOf = (isWanted: (word: string | undefined) => boolean): number[] =>
      symbols.flatMap(({ word }, at) => (isWanted(word) ? offset + at : []));
    const words = symbols.flatMap(({ word }) => word ?? []);
    if (words.length === 0 || words.length > LONGEST_PHRASE) return [];
    const { sourceVocabulary, targetVocabulary } = this.#second.layer;
    const pattern = this.#pattern.span(0, symbols.length);
    symbols.forEach(({ word }, at) => word ?? pattern.slot(at, at + 1));
    const key = this.#key.ofRules(hashWords(symbols.map(({ word }) => word ?? '')), pattern);
    const rarest = Math.max(...words.map((word) => rankOf(sourceVocabulary, word)));
    if (!this.#second.find(key, rarest, this.#reader)) return [];

    const ofWords = positionsOf((word) => word !== undefined);
    const ofSlots = positionsOf((word) => word === undefined);
    const ofTags = positionsOf((word) => word !== undefined && isTag(word));
    const rule = this.#rule;
    return Array.from({ length: Math.min(RULES_PER_PHRASE, this.#reader.byte()) }, (): Onward => {
      rule.read(this.#reader);
      const translated = Array.from(rule.symbols.subarray(0, rule.symbolCount), (symbol, i): OnwardSymbol => {
        const [type, value] = [symbolType(symbol), symbolValue(symbol)];
        if (type === SymbolType.slot) return { link: ofSlots[value] };
        if (type === SymbolType.copy) return { link: ofTags[value] };
        const text = type === SymbolType.word ? targetVocabulary.word(value) : rule.spellings[value];
        return { text, link: rule.links[i] === UNLINKED ? UNLINKED : ofWords[rule.links[i]] };
      });
      const { targetCost, sourceCost, lexicalTargetCost, lexicalSourceCost, changesNegation } = rule;
      return {
        symbols: translated,
        // A dictionary's entry is as good as one sighting.
        count: Math.max(1, rule.count),
        changesNegation,
        targetCost,
        sourceCost,
        lexicalTargetCost,
        lexicalSourceCost,
        unalignedSourceContent: rule.count > 0 ? rule.unalignedSourceContent : 0,
      };
    });
  }
}

function join(before: Onward, after: Onward, seamCost: number): Onward {
  const joined = {
    ...before,
    symbols: [...before.symbols, ...after.symbols],
    count: Math.min(before.count, after.count),
    changesNegation: before.changesNegation !== after.changesNegation,
  };
  for (const name of SUMMED) joined[name] += after[name];
  joined.targetCost += seamCost;
  return joined;
}
