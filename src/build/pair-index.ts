import { withRoom } from '../core/arrays.ts';
import { mix } from '../core/hash.ts';

export const ABSENT = -1;

/** Numbers pairs of 32-bit integers in the order they are first seen, so that facts about them fit in columns. */
export class PairIndex {
  size = 0;
  firsts = new Int32Array(1024);
  seconds = new Int32Array(1024);
  /** A pair's number plus one, by open addressing. */
  #slots = new Int32Array(2048);

  find(first: number, second: number): number {
    return this.#slots[this.#slotOf(first, second)] - 1;
  }

  /** The pair's number, which is the old `size` if it is new. */
  add(first: number, second: number): number {
    const slot = this.#slotOf(first, second);
    if (this.#slots[slot] !== 0) return this.#slots[slot] - 1;
    if (this.size === this.firsts.length) {
      this.firsts = withRoom(this.firsts, this.size + 1);
      this.seconds = withRoom(this.seconds, this.size + 1);
    }
    this.firsts[this.size] = first;
    this.seconds[this.size] = second;
    this.#slots[slot] = ++this.size;
    if (this.size * 2 > this.#slots.length) this.#rehash();
    return this.size - 1;
  }

  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = mix(first, second) & mask;
    for (let pair = slots[slot] - 1; pair >= 0; pair = slots[slot] - 1) {
      if (this.firsts[pair] === first && this.seconds[pair] === second) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  #rehash(): void {
    const slots = (this.#slots = new Int32Array(this.#slots.length * 2));
    const mask = slots.length - 1;
    for (let pair = 0; pair < this.size; pair++) {
      let slot = mix(this.firsts[pair], this.seconds[pair]) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = pair + 1;
    }
  }
}
