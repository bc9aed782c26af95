// The best distinct translations under a hypothesis, found lazily (Huang and Chiang, 2005, algorithm 3).
import { SymbolType, symbolType, symbolValue } from '../examples/rule.ts';
import { CHILDREN, MERGED, NONE } from './hypotheses.ts';
import type { Option } from './options.ts';
import type { Search } from './search.ts';

export interface Derivation {
  hypothesis: number;
  children: Derivation[];
  score: number;
  /** A polynomial hash of its words, and the multiplier that makes room for them in a longer text. */
  textHash: number;
  textShift: number;
}

/** A hypothesis with the nth best derivation of each child. */
interface Choice {
  hypothesis: number;
  ranks: [number, number];
  score: number;
}

interface Node {
  found: Derivation[];
  choices: Choice[];
  texts: Set<number>;
  /** The last choice taken, whose neighbours are needed only if more is asked for. */
  taken?: Choice;
}

const WORD_SHIFT = 0x01000193;

export class Derivations {
  readonly #search: Search;
  readonly #nodes = new Map<number, Node>();

  constructor(search: Search) {
    this.#search = search;
  }

  bestOfCell(cell: number, count: number): Derivation[] {
    const search = this.#search;
    const hypotheses = Array.from({ length: search.cellSize(cell) }, (_, rank) =>
      search.hypothesisAt(cell, rank),
    );
    const node = this.#createNode(hypotheses);
    this.#extend(node, count);
    return node.found;
  }

  #nth(hypothesis: number, rank: number): Derivation | undefined {
    let node = this.#nodes.get(hypothesis);
    if (!node) this.#nodes.set(hypothesis, (node = this.#createNode([hypothesis])));
    this.#extend(node, rank + 1);
    return node.found[rank];
  }

  #createNode(winners: readonly number[]): Node {
    const { hypotheses } = this.#search;
    const choices: Choice[] = [];
    for (const winner of winners) {
      for (let hypothesis = winner; hypothesis !== NONE; hypothesis = hypotheses.get(hypothesis, MERGED)) {
        choices.push({ hypothesis, ranks: [0, 0], score: hypotheses.scores[hypothesis] });
      }
    }
    return { found: [], choices, texts: new Set() };
  }

  #extend(node: Node, count: number): void {
    const { found, choices, texts } = node;
    while (found.length < count) {
      if (node.taken) this.#addNeighbours(node.taken, choices);
      let best = 0;
      for (let i = 1; i < choices.length; i++) if (choices[i].score > choices[best].score) best = i;
      [node.taken] = choices.splice(best, 1);
      if (!node.taken) return;
      const derivation = this.#derive(node.taken);
      if (!texts.has(derivation.textHash)) found.push(derivation);
      texts.add(derivation.textHash);
    }
  }

  #addNeighbours({ hypothesis, ranks, score }: Choice, choices: Choice[]): void {
    for (let slot = ranks[1] > 0 ? 1 : 0; slot < 2; slot++) {
      const child = this.#search.hypotheses.get(hypothesis, CHILDREN + slot);
      const next = child === NONE ? undefined : this.#nth(child, ranks[slot] + 1);
      if (!next) continue;
      choices.push({
        hypothesis,
        ranks: slot === 0 ? [ranks[0] + 1, ranks[1]] : [ranks[0], ranks[1] + 1],
        score: score + next.score - this.#nth(child, ranks[slot])!.score,
      });
    }
  }

  #derive({ hypothesis, ranks, score }: Choice): Derivation {
    const { hypotheses, options } = this.#search;
    const children: Derivation[] = [];
    for (let slot = 0; slot < 2; slot++) {
      const child = hypotheses.get(hypothesis, CHILDREN + slot);
      if (child !== NONE) children.push(this.#nth(child, ranks[slot])!);
    }
    const option = this.#search.optionOf(hypothesis);
    // Each draft that the unit continues is a different text.
    let textHash = option.state ? option.line + 1 : 0;
    let textShift = 1;
    for (let i = option.symbolStart; i < option.symbolEnd; i++) {
      const symbol = options.symbols[i];
      const child = symbolType(symbol) === SymbolType.slot ? children[symbolValue(symbol)] : undefined;
      const shift = child ? child.textShift : WORD_SHIFT;
      textHash = (Math.imul(textHash, shift) + (child ? child.textHash : options.hashes[i])) | 0;
      textShift = Math.imul(textShift, shift);
    }
    return { hypothesis, children, score, textHash, textShift };
  }
}

/** Visits the words of a derivation in order, each by its option and its index into the options' symbols. */
export function forEachWord(
  search: Search,
  { hypothesis, children }: Derivation,
  visit: (option: Option, index: number) => void,
): void {
  const option = search.optionOf(hypothesis);
  if (option.origin === 'edge') return;
  for (let i = option.symbolStart; i < option.symbolEnd; i++) {
    const symbol = search.options.symbols[i];
    if (symbolType(symbol) === SymbolType.slot) forEachWord(search, children[symbolValue(symbol)], visit);
    else visit(option, i);
  }
}
