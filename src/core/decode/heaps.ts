import { withRoom } from '../arrays.ts';
import { NONE } from './hypotheses.ts';

/** Many skew heaps over one set of numbered items. A heap is known by its best item, or by `NONE` if it is empty. */
export class Heaps {
  #priorities = new Float32Array(1024);
  /** Each item's two children. */
  #children = new Int32Array(2048);

  /** Returns the heap with the item in it. An item is in one heap at most. */
  push(heap: number, item: number, priority: number): number {
    if (item >= this.#priorities.length) {
      this.#priorities = withRoom(this.#priorities, item + 1);
      this.#children = withRoom(this.#children, 2 * this.#priorities.length);
    }
    this.#priorities[item] = priority;
    this.#children[2 * item] = this.#children[2 * item + 1] = NONE;
    return this.#merge(heap, item);
  }

  withoutBest(heap: number): number {
    return this.#merge(this.#children[2 * heap], this.#children[2 * heap + 1]);
  }

  bestPriority(heap: number): number {
    return heap === NONE ? -Infinity : this.#priorities[heap];
  }

  #merge(first: number, second: number): number {
    if (first === NONE) return second;
    if (second === NONE) return first;
    const priorities = this.#priorities;
    const children = this.#children;
    const root = priorities[first] >= priorities[second] ? first : second;
    for (let parent = root, other = first + second - root; other !== NONE;) {
      const right = children[2 * parent + 1];
      const next = right === NONE || priorities[other] > priorities[right] ? other : right;
      other += right - next;
      children[2 * parent + 1] = children[2 * parent];
      children[2 * parent] = next;
      parent = next;
    }
    return root;
  }
}
