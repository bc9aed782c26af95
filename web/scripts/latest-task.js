/** Runs one task at a time. A new one calls off the last, whether that is waiting or under way. */
export class LatestTask {
  #controller = new AbortController();

  /**
   * @param {number} delayMs
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  start(delayMs, task) {
    this.cancel();
    const { signal } = this.#controller;
    setTimeout(() => signal.aborted || void task(signal), delayMs);
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
