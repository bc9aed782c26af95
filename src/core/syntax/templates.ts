import { hashText, mix } from '../hash.ts';

/** What an attribute reads as beyond either end of the sentence, or of a word that is not there. */
export const ABSENT = -1;

/** The largest offset in a template. */
const REACH = 2;
/** Saves ordinary sentences an allocation. */
const sharedCells = new Int32Array(4096);

/** One integer for each position of a sentence, by attribute name. */
export type Columns<Name extends string> = Record<Name, Int32Array>;

/**
 * Feature templates, each a conjunction of attributes at offsets: `tag-1 word` is the tag before a word
 * together with the word. Their text seeds the hashes, so editing one calls for retraining.
 */
export class Templates<Name extends string> {
  readonly count: number;
  private readonly names: Name[];
  /** Template `t` has the parts from `firstParts[t]` up to `firstParts[t + 1]`. */
  private readonly firstParts: Int32Array;
  /** Where each part's value lies in the table, from the start of the position's row. */
  private readonly partCells: Int32Array;
  private readonly partFactors: Int32Array;
  private readonly seed: number;

  constructor(templates: readonly string[], family: string) {
    const parts = templates.map((template) => [...template.matchAll(/(\w+)([+-][12])?/g)]);
    let partCount = 0;
    this.count = templates.length;
    this.seed = hashText(family);
    this.names = [...new Set(parts.flat().map(([, name]) => name as Name))];
    this.firstParts = Int32Array.from([0, ...parts.map(({ length }) => (partCount += length))]);
    this.partCells = Int32Array.from(
      parts.flat(),
      ([, name, offset = 0]) => Number(offset) * this.names.length + this.names.indexOf(name as Name),
    );
    this.partFactors = Int32Array.from(parts.flat(), ([part], i) => hashText(`${i} ${part}`, this.seed) | 1);
  }

  /** A row of `count` hashes for each position, and then `spare` rows in which all is `ABSENT`. */
  hash(columns: Columns<Name>, spare = 0): Int32Array {
    const { count, names, firstParts, partCells, partFactors, seed } = this;
    const { length } = columns[names[0]];
    const width = names.length;
    const cells = this.tabulate(columns, length);
    const hashes = new Int32Array((length + spare) * count);
    for (let position = 0, filled = 0; position < length + spare; position++) {
      const row = (position < length ? REACH + position : length + 2 * REACH) * width;
      for (let t = 0, part = 0; t < count; t++) {
        let sum = seed;
        for (const end = firstParts[t + 1]; part < end; part++) {
          sum = (sum + Math.imul(cells[row + partCells[part]], partFactors[part])) | 0;
        }
        hashes[filled++] = mix(sum ^ (sum >>> 16), t);
      }
    }
    return hashes;
  }

  /** One row of attributes a position, with absent rows around them so that no offset needs a check. */
  private tabulate(columns: Columns<Name>, length: number): Int32Array {
    const width = this.names.length;
    const size = (length + 3 * REACH + 1) * width;
    const cells = size <= sharedCells.length ? sharedCells : new Int32Array(size);
    cells.fill(ABSENT, 0, size);
    for (let i = 0; i < width; i++) {
      const column = columns[this.names[i]];
      for (let position = 0; position < length; position++)
        cells[(REACH + position) * width + i] = column[position];
    }
    return cells;
  }
}

/** A column of zeros for each name. */
export function createColumns<Name extends string>(names: readonly Name[], length: number): Columns<Name> {
  const columns = {} as Columns<Name>;
  const cells = new Int32Array(names.length * length);
  names.forEach((name, i) => (columns[name] = cells.subarray(i * length, (i + 1) * length)));
  return columns;
}
