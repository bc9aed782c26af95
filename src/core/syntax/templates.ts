import { hashText, mix } from '../hash.ts';

/** What an attribute reads as beyond either end of the sentence, or of a word that is not there. */
export const ABSENT = -1;

/** One integer for each position of a sentence, by attribute name. */
export type Columns<Name extends string> = Record<Name, ArrayLike<number>>;

/**
 * Feature templates, each a conjunction of attributes at offsets: `tag-1 word` is the tag before a word
 * together with the word. Their text seeds the hashes, so editing one calls for retraining.
 */
export class Templates<Name extends string> {
  readonly count: number;
  private readonly names: Name[] = [];
  private readonly seeds: Int32Array;
  /** Template `t` has the parts from `firstParts[t]` up to `firstParts[t + 1]`. */
  private readonly firstParts: number[] = [0];
  private readonly partColumns: number[] = [];
  private readonly partOffsets: number[] = [];

  constructor(templates: readonly string[], family: string) {
    this.count = templates.length;
    this.seeds = Int32Array.from(templates, (template, t) => hashText(`${family} ${t} ${template}`));
    for (const template of templates) {
      for (const [, name, offset] of template.matchAll(/(\w+)([+-]\d)?/g)) {
        if (!this.names.includes(name as Name)) this.names.push(name as Name);
        this.partColumns.push(this.names.indexOf(name as Name));
        this.partOffsets.push(Number(offset ?? 0));
      }
      this.firstParts.push(this.partColumns.length);
    }
  }

  /** A row of `count` hashes for each of `rows` positions. Rows past the columns' end read as `ABSENT`. */
  hash(columns: Columns<Name>, rows: number): Int32Array {
    const { count, firstParts, partColumns, partOffsets } = this;
    const used = this.names.map((name) => columns[name]);
    const hashes = new Int32Array(rows * count);
    for (let t = 0; t < count; t++) {
      for (let row = 0; row < rows; row++) hashes[row * count + t] = this.seeds[t];
      for (let part = firstParts[t]; part < firstParts[t + 1]; part++) {
        const column = used[partColumns[part]];
        for (let row = 0, at = partOffsets[part]; row < rows; row++, at++) {
          const inside = at >= 0 && at < column.length && row < column.length;
          hashes[row * count + t] = mix(hashes[row * count + t], inside ? column[at] : ABSENT);
        }
      }
    }
    return hashes;
  }
}

/** A column of zeros for each name. */
export function createColumns<Name extends string>(
  names: readonly Name[],
  length: number,
): Record<Name, number[]> {
  const columns = {} as Record<Name, number[]>;
  for (const name of names) columns[name] = new Array<number>(length).fill(0);
  return columns;
}
