import type { Language } from '../lang/language.ts';
import { isPunctuation } from '../lang/word-list.ts';
import { RECURRENT_DESIGNS, type RecurrentName } from './designs.ts';
import type { Parts } from './graph.ts';
import { JointModel } from './joint-model.ts';
import { EDGE } from './lexicon.ts';
import type { Networks } from './networks.ts';
import { PrefixTree } from './prefix-tree.ts';
import { listLayers, predictWords } from './recurrent.ts';
import { StoredGraph } from './stored-graph.ts';
import { FLOAT_BYTES, rowOf, type Matrix, type Workspace } from './workspace.ts';

export interface NetworkScore {
  logChance: number;
  /** The log of the attention that each place of the source got, as far as that falls short of 1. */
  coverage: number;
}

/** Enough for a unit of the greatest length, with `MOST_NODES`. */
export const WORKSPACE_BYTES = 6 * 2 ** 20;
/** Bounds the time and memory of one network on one unit. */
const MOST_NODES = 700;
const LEAST_COVERAGE = 0.02;

/** The networks' opinions on the translations of one unit. It has the workspace to itself until the next is made. */
export class UnitScorer {
  readonly networks: Networks;
  readonly joint: JointModel;
  readonly #space: Workspace;
  readonly #target: Language;
  readonly #places: Parts[];
  readonly #byHash = new Map<number, Parts>();
  readonly #marks = new Set<Parts>();
  readonly #byRows = new Map<string, Parts>();

  constructor(
    networks: Networks,
    space: Workspace,
    source: Language,
    target: Language,
    words: readonly string[],
  ) {
    this.networks = networks;
    this.#space = space;
    this.#target = target;
    const places = words.map((word) => networks.spellSource(source, word));
    this.#places = places.flat();
    space.top = 0;
    this.joint = new JointModel(
      new StoredGraph(space, networks.weights.jointModel!),
      places.map(([[own]]) => own),
      networks.logShareOfRow,
    );
  }

  /** Words that the networks cannot tell apart get the same array. `textOf` is called once for a hash. */
  spell(hash: number, textOf: () => string): Parts {
    let parts = this.#byHash.get(hash);
    if (parts) return parts;
    const text = textOf();
    parts = this.networks.spellTarget(this.#target, text);
    const rows = parts.join();
    parts = this.#byRows.get(rows) ?? parts;
    this.#byRows.set(rows, parts);
    this.#byHash.set(hash, parts);
    if (isPunctuation(text)) this.#marks.add(parts);
    return parts;
  }

  /** Scores as many translations, from the first on, as the bound on its work allows. It ends the use of `joint`. */
  score(name: RecurrentName, translations: readonly (readonly Parts[])[]): NetworkScore[] {
    const design = RECURRENT_DESIGNS[name];
    const space = this.#space;
    const tree = new PrefixTree();
    const sequences: (readonly Parts[])[] = [];
    for (const translation of translations) {
      const words = (design.isReversed ? translation.toReversed() : translation).slice(0, MOST_NODES / 4);
      if (tree.size + words.length >= MOST_NODES) break;
      // That nothing follows a last mark is no news, and would cost each translation a step that none shares.
      const predicted = this.#marks.has(words.at(-1)!) ? words : [...words, EDGE];
      tree.add([EDGE, ...predicted.slice(0, -1)], 0);
      sequences.push(predicted);
    }
    space.top = 0;
    const graph = new StoredGraph(space, this.networks.weights[name]!, Object.keys(listLayers(design)));
    const [vectors, attention] = graph.scope(() => predictWords(graph, design, [this.#places], tree));
    const distinct = [...new Set(sequences.flat())];
    const table = graph.lookUp('target', distinct);
    const addresses = new Map(distinct.map((parts, row) => [parts, rowOf(table, row)]));
    return tree.listRows().map((rows, index) => {
      let logChance = 0;
      sequences[index].forEach((word, position) => {
        const fit = space.kernel.dot(
          rowOf(vectors, rows[position]),
          addresses.get(word)!,
          design.word * FLOAT_BYTES,
        );
        logChance += this.networks.logShareOfRow[word[0]] + fit;
      });
      return { logChance, coverage: design.readsSource ? this.#measureCoverage(attention, rows) : 0 };
    });
  }

  #measureCoverage(attention: Matrix, rows: readonly number[]): number {
    const { floats } = this.#space;
    let coverage = 0;
    for (let place = 0; place < this.#places.length; place++) {
      let share = LEAST_COVERAGE;
      for (const row of rows) share += floats[rowOf(attention, row) / FLOAT_BYTES + place];
      coverage += Math.log(Math.min(1, share));
    }
    return coverage;
  }
}
