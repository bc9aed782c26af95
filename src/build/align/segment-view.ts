import { LONGEST_EXAMPLE } from '../../core/examples/example.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { NO_HEAD } from '../../core/syntax/parse.ts';
import type { Piece } from '../../core/text/pieces.ts';
import { shared } from '../columns.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Trees } from '../corpus/parse-segments.ts';
import { unpackBelief } from './beliefs.ts';
import { sharedCopy } from './shared-columns.ts';
import type { ModelSide, WordModel } from './word-model.ts';

/** One side's trees, with a flag for each function word and each piece that continues a word. */
interface Analysis extends Trees {
  functionWords: Uint8Array;
  continuations: Uint8Array;
}

/** What the stages after the first work from. Its large columns are shared between threads. */
export interface Evidence {
  model: WordModel;
  analyses: Analysis[];
  /** For each cell, the packed belief in its link that subtree alignment arrives at. */
  subtreeBeliefs: Uint8Array;
}

export const NO_WORD = -1;

export function gatherEvidence({ sides }: Corpus, model: WordModel): Evidence {
  const analyses = sides.map(({ language, tokens, forms, tags, heads, relations }) => {
    const flag = (test: (piece: Piece) => boolean): Uint8Array => {
      const ofForms = forms.map(test);
      const flags = shared(Uint8Array, tokens.length);
      tokens.forEach((form, token) => (flags[token] = Number(ofForms[form])));
      return flags;
    };
    return {
      functionWords: flag(({ word }) => getLanguage(language).isFunctionWord(word)),
      continuations: flag(({ continues }) => continues),
      tags: sharedCopy(Uint8Array, tags),
      heads: sharedCopy(Int16Array, heads),
      relations: sharedCopy(Uint8Array, relations),
    };
  });
  return { model, analyses, subtreeBeliefs: shared(Uint8Array, model.cells.length) };
}

/** One side of a segment, with its tree. */
export class SideView {
  /** The first word's place in the corpus. */
  start = 0;
  length = 0;
  /** How far apart the cells of two neighbouring words are. */
  stride = 1;
  readonly stems = new Int32Array(LONGEST_EXAMPLE);
  readonly tags = new Uint8Array(LONGEST_EXAMPLE);
  readonly relations = new Uint8Array(LONGEST_EXAMPLE);
  readonly heads = new Int16Array(LONGEST_EXAMPLE);
  readonly functionWords = new Uint8Array(LONGEST_EXAMPLE);
  readonly continuations = new Uint8Array(LONGEST_EXAMPLE);
  readonly depths = new Uint8Array(LONGEST_EXAMPLE);
  readonly firstChildren = new Int16Array(LONGEST_EXAMPLE);
  readonly nextSiblings = new Int16Array(LONGEST_EXAMPLE);
  readonly model: ModelSide;
  readonly #analysis: Analysis;

  constructor(model: ModelSide, analysis: Analysis) {
    this.model = model;
    this.#analysis = analysis;
  }

  load(segment: number): void {
    const { heads, firstChildren } = this;
    const start = (this.start = this.model.starts[segment]);
    this.length = this.model.starts[segment + 1] - start;
    for (let word = 0; word < this.length; word++) {
      this.stems[word] = this.model.stems[start + word];
      this.tags[word] = this.#analysis.tags[start + word];
      this.relations[word] = this.#analysis.relations[start + word];
      this.functionWords[word] = this.#analysis.functionWords[start + word];
      this.continuations[word] = this.#analysis.continuations[start + word];
      heads[word] = this.#analysis.heads[start + word];
      firstChildren[word] = NO_WORD;
    }
    for (let word = 0; word < this.length; word++) {
      this.depths[word] = 0;
      for (let above = heads[word]; above !== NO_HEAD; above = heads[above]) this.depths[word]++;
      if (heads[word] === NO_HEAD) continue;
      this.nextSiblings[word] = firstChildren[heads[word]];
      firstChildren[heads[word]] = word;
    }
  }
}

/** One segment at a time. Its cells are numbered from 0, with a row for each word of the first side. */
export class SegmentView {
  readonly sides: SideView[];
  /** The first cell's place in the corpus. */
  firstCell = 0;
  cellCount = 0;
  readonly #model: WordModel;

  constructor({ model, analyses }: Evidence) {
    this.#model = model;
    this.sides = model.sides.map((side, index) => new SideView(side, analyses[index]));
  }

  /** False for a segment that is not aligned. */
  load(segment: number): boolean {
    this.firstCell = this.#model.cellStarts[segment];
    this.cellCount = this.#model.cellStarts[segment + 1] - this.firstCell;
    if (this.cellCount === 0) return false;
    for (const side of this.sides) side.load(segment);
    this.sides[0].stride = this.sides[1].length;
    return true;
  }

  /** The cell of a word of `side` and a word of the other side. */
  cell(side: number, word: number, other: number): number {
    return word * this.sides[side].stride + other * this.sides[1 - side].stride;
  }

  /** The sequential aligner's belief that the cell's word on `side` comes from its other word. */
  belief(side: number, cell: number): number {
    return unpackBelief(this.sides[side].model.beliefs[this.firstCell + cell]);
  }

  meanBelief(cell: number): number {
    return (this.belief(0, cell) + this.belief(1, cell)) / 2;
  }

  /** The chance of the cell's word on `side` as a translation of its other word, wherever they stand. */
  emission(side: number, cell: number): number {
    return this.sides[side].model.emissions[this.#model.cells[this.firstCell + cell]];
  }

  /** The weight of the cell's words as a pair in the dictionary, or as words that are spelled alike. */
  prior(cell: number): number {
    return this.#model.priors[this.#model.cells[this.firstCell + cell]];
  }
}
