import { Growing } from '../columns.ts';
import type { Alignment } from '../corpus/corpus.ts';

/** Builds an alignment segment by segment. */
export class AlignmentWriter {
  readonly #starts = new Growing(Uint32Array);
  readonly #links = new Growing(Uint8Array);
  readonly #scores = new Growing(Float32Array);

  constructor() {
    this.#starts.push(0);
  }

  link(first: number, second: number): void {
    this.#links.push(first);
    this.#links.push(second);
  }

  endSegment(score: number): void {
    this.#starts.push(this.#links.length / 2);
    this.#scores.push(score);
  }

  /** Appends every segment of another alignment. */
  append(alignment: Alignment): void {
    alignment.scores.forEach((score, segment) => {
      forEachLink(alignment, segment, (first, second) => this.link(first, second));
      this.endSegment(score);
    });
  }

  finish(): Alignment {
    return { starts: this.#starts.finish(), links: this.#links.finish(), scores: this.#scores.finish() };
  }
}

export function forEachLink(
  { starts, links }: Alignment,
  segment: number,
  visit: (first: number, second: number) => void,
): void {
  for (let link = starts[segment]; link < starts[segment + 1]; link++)
    visit(links[2 * link], links[2 * link + 1]);
}
