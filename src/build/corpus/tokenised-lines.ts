import { getLanguage } from '../../core/lang/index.ts';
import type { Segmentation } from '../../core/syntax/analyser.ts';
import { tokeniseForModel } from '../../core/text/numbers.ts';
import type { Piece } from '../../core/text/pieces.ts';
import { loadAnalyser } from '../analysers.ts';
import { Growing } from '../columns.ts';

/** Runs of pieces as columns, which pass between threads far faster than objects do. */
export interface PackedPieces {
  starts: Uint32Array;
  tokens: Int32Array;
  forms: Piece[];
}

export class PiecePacker {
  readonly forms: Piece[] = [];
  readonly #ids = new Map<string, number>();
  readonly #tokens = new Growing(Int32Array);
  readonly #starts = new Growing(Uint32Array);

  constructor() {
    this.#starts.push(0);
  }

  formOf({ word, text }: Pick<Piece, 'word' | 'text'>, continues = false): number {
    const key = word === text && !continues ? word : `${word}\n${text}\n${continues}`;
    let id = this.#ids.get(key);
    if (id === undefined)
      this.#ids.set(key, (id = this.forms.push({ word, text, continues, start: 0, end: 0 }) - 1));
    return id;
  }

  addRun(forms: Iterable<number>): void {
    for (const form of forms) this.#tokens.push(form);
    this.#starts.push(this.#tokens.length);
  }

  addPacked({ starts, tokens, forms }: PackedPieces): void {
    const ids = forms.map((form) => this.formOf(form, form.continues));
    const renumbered = tokens.map((form) => ids[form]);
    for (let run = 1; run < starts.length; run++)
      this.addRun(renumbered.subarray(starts[run - 1], starts[run]));
  }

  finish(): PackedPieces {
    return { starts: this.#starts.finish(), tokens: this.#tokens.finish(), forms: this.forms };
  }
}

export interface SideLines {
  language: string;
  lines: string[];
  segmentation?: Segmentation;
  entities?: boolean;
}

/** A thread's task: tokenises a batch of lines in each language. */
export function tokeniseLines(sides: SideLines[]): PackedPieces[] {
  return sides.map(({ language: code, lines, segmentation, entities }) => {
    const language = getLanguage(code);
    const analyser = loadAnalyser(code, segmentation);
    const packer = new PiecePacker();
    for (const line of lines)
      packer.addRun(
        tokeniseForModel(language, line, analyser, entities).map((token) => packer.formOf(token)),
      );
    return packer.finish();
  });
}
