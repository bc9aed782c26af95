// Wu and Wang (2007): the chance of a target phrase is the sum, over the pivot phrases, of the product of both legs'.
import { makeSymbol, Rule, SymbolType, symbolType, symbolValue, UNLINKED } from '../../core/examples/rule.ts';
import { WordKind } from '../../core/examples/word-kind.ts';
import { ByteReader } from '../../core/model/bytes.ts';
import { UNKNOWN_WORD, type Vocabulary } from '../../core/model/vocabulary.ts';
import { OnwardRules, SUMMED, type Onward, type PivotSymbol } from './onward-rules.ts';
import type { SourceSide } from './source-sides.ts';
import type { StoredLayer } from './stored-layer.ts';

/** The likeliest way to a target side, and the chances of all the ways. */
interface Paths {
  /** Where the first leg's rule is stored. */
  position: number;
  onward: Onward;
  cost: number;
  targetChance: number;
  sourceChance: number;
}

/** A rule keeps no more links than this. */
const LONGEST_TARGET = 9;

/** The rules of one source side at a time, numbered from 0. */
export class TriangulatedRules {
  readonly #first: StoredLayer;
  readonly #onward: OnwardRules;
  readonly #targetVocabulary: Vocabulary;
  readonly #reader = new ByteReader();
  readonly #rule = new Rule();
  #paths: Paths[] = [];

  constructor(first: StoredLayer, second: StoredLayer) {
    this.#first = first;
    this.#onward = new OnwardRules(second);
    this.#targetVocabulary = second.layer.targetVocabulary;
  }

  /** Returns how many rules the side has. */
  load({ key, pattern, ranks, isEntry }: SourceSide): number {
    const [reader, rule] = [this.#reader, this.#rule];
    if (!this.#first.find(key, ranks[pattern.rarestWord(ranks)], reader)) return 0;
    const { sourceVocabulary } = this.#first.layer;
    const words = Array.from({ length: pattern.wordCount }, (_, word) => ranks[pattern.wordAt(word)]);
    const tags = words.filter((rank) => sourceVocabulary.kinds[rank] & WordKind.tag);
    const maySayNothing = words.length === 1 && sourceVocabulary.kinds[words[0]] & WordKind.function;

    const byTarget = new Map<string, Paths>();
    for (let remaining = reader.byte(); remaining > 0; remaining--) {
      const { position } = reader;
      rule.read(reader);
      for (const onward of this.#onward.of(this.#pivotPhrase(tags), isEntry)) {
        const { symbols } = onward;
        if (symbols.length > LONGEST_TARGET || (symbols.length === 0 && !maySayNothing)) continue;
        const target = symbols.map(({ text, link }) => text ?? `\n${rule.symbols[link]}`).join(' ');
        const cost = rule.targetCost + onward.targetCost;
        const paths = byTarget.get(target) ?? { position, onward, cost, targetChance: 0, sourceChance: 0 };
        if (cost < paths.cost) Object.assign(paths, { position, onward, cost });
        paths.targetChance += Math.exp(-cost);
        paths.sourceChance += Math.exp(-rule.sourceCost - onward.sourceCost);
        byTarget.set(target, paths);
      }
    }
    this.#paths = [...byTarget.values()];
    return byTarget.size;
  }

  /** All but its chances are those of its likeliest path, and its example and context are the first leg's. */
  read(number: number, rule: Rule): void {
    const { position, onward, targetChance, sourceChance } = this.#paths[number];
    const first = this.#rule;
    for (const each of [first, rule]) each.read(this.#reader.seek(this.#reader.bytes, position));
    for (const name of SUMMED) rule[name] += onward[name];
    rule.targetCost = Math.max(0, -Math.log(targetChance));
    rule.sourceCost = Math.max(0, -Math.log(sourceChance));
    rule.count = Math.min(first.count, onward.count);
    rule.changesNegation = first.changesNegation !== onward.changesNegation;
    // The first leg's files are not the direction's own, which these bits would stand for.
    rule.corpora = rule.unalignedTargetFunction = rule.unalignedTargetContent = 0;
    rule.symbolCount = onward.symbols.length;
    onward.symbols.forEach(({ text, link }, i) => {
      rule.links[i] = link === UNLINKED ? UNLINKED : first.links[link];
      if (text === undefined) return void (rule.symbols[i] = first.symbols[link]);
      const id = this.#targetVocabulary.idOf(text);
      rule.spellings[i] = text;
      rule.symbols[i] =
        id === UNKNOWN_WORD ? makeSymbol(SymbolType.spelled, i) : makeSymbol(SymbolType.word, id);
      if (rule.links[i] !== UNLINKED) return;
      if (this.#targetVocabulary.kinds[id] & WordKind.function) rule.unalignedTargetFunction++;
      else rule.unalignedTargetContent++;
    });
  }

  /** The current rule's target side, as the second leg would read it. `tags` are the ranks of its source's tags. */
  #pivotPhrase(tags: readonly number[]): PivotSymbol[] {
    const { sourceVocabulary, targetVocabulary } = this.#first.layer;
    const { symbols, symbolCount, spellings } = this.#rule;
    return Array.from(symbols.subarray(0, symbolCount), (symbol) => {
      const [type, value] = [symbolType(symbol), symbolValue(symbol)];
      if (type === SymbolType.slot) return { word: undefined, text: '' };
      const text =
        type === SymbolType.copy
          ? sourceVocabulary.word(tags[value])
          : type === SymbolType.word
            ? targetVocabulary.word(value)
            : spellings[value];
      return { word: text.toLowerCase(), text };
    });
  }
}
