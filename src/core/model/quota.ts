/** Waits for work that another caller may be doing. It may give up, by rejecting. */
export type Wait = <Value>(work: Promise<Value>) => Promise<Value>;

interface Claim {
  amount: number;
  admit: () => void;
}

/** A limit on how much callers hold at once, first come first served. A claim above the limit runs alone. */
export class Quota {
  readonly #limit: number;
  readonly #waiting = new Set<Claim>();
  readonly #holding = new Set<Claim>();
  #held = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Runs `work` once `amount` more may be held. */
  async hold<Value>(amount: number, work: () => Promise<Value>, wait: Wait): Promise<Value> {
    const { promise: turn, resolve: admit } = Promise.withResolvers<void>();
    const claim = { amount, admit };
    this.#waiting.add(claim);
    this.#admitWaiting();
    try {
      if (this.#waiting.has(claim)) await this.#waitForTurn(turn, wait);
      return await work();
    } finally {
      this.#release([claim]);
    }
  }

  async #waitForTurn(turn: Promise<void>, wait: Wait): Promise<void> {
    const ahead = [...this.#holding];
    try {
      await wait(turn);
    } catch (error) {
      // A request that the platform kills runs no `finally`. Whoever held on for a whole wait is taken for dead.
      this.#release(ahead);
      throw error;
    }
  }

  #release(claims: readonly Claim[]): void {
    for (const claim of claims) {
      this.#waiting.delete(claim);
      if (this.#holding.delete(claim)) this.#held -= claim.amount;
    }
    this.#admitWaiting();
  }

  #admitWaiting(): void {
    for (const claim of this.#waiting) {
      if (this.#held > 0 && this.#held + claim.amount > this.#limit) return;
      this.#waiting.delete(claim);
      this.#holding.add(claim);
      this.#held += claim.amount;
      claim.admit();
    }
  }
}
