import { hash } from 'node:crypto';
import { serialize } from 'node:v8';
import { Threads } from '../src/build/threads.ts';

/** Slow tasks whose results depend on their input alone. */
const PURE_TASKS = /^(?:parseSegments|build|compile|trainPredictor)/;

/** Threads on which a variant of a build repeats none of the first build's work. */
export class RememberingThreads extends Threads {
  isFirstBuild = true;
  readonly #results = new Map<string, Promise<unknown>>();

  override run: Threads['run'] = (name, input) => {
    if (!PURE_TASKS.test(name)) return super.run(name, input);
    const key = name + hash('sha1', serialize(input));
    const result = this.#results.get(key) ?? super.run(name, input);
    if (this.isFirstBuild) this.#results.set(key, result);
    return result as never;
  };
}
