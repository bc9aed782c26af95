import type { Key } from '../../core/model/keys.ts';

const NEVER = 0;
const REPEATED = 255;

/** Tells which keys occur in more than one segment, in a byte a slot. It errs mostly towards yes. */
export class RepeatedKeys {
  /** `NEVER`, `REPEATED`, or a fingerprint of the one segment that has used the slot. */
  readonly #slots: Uint8Array;

  constructor(expectedKeys: number) {
    this.#slots = new Uint8Array(2 ** Math.min(30, Math.ceil(Math.log2(4 * expectedKeys + 1))));
  }

  add({ hash }: Key, segment: number): void {
    const slot = hash & (this.#slots.length - 1);
    const fingerprint = 1 + (segment % (REPEATED - 1));
    const seen = this.#slots[slot];
    this.#slots[slot] = seen === NEVER || seen === fingerprint ? fingerprint : REPEATED;
  }

  has({ hash }: Key): boolean {
    return this.#slots[hash & (this.#slots.length - 1)] === REPEATED;
  }
}
