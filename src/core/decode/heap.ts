import { withRoom } from '../arrays.ts';

/** Integers by priority, highest first. */
export class Heap {
  size = 0;
  #items = new Int32Array(256);
  #priorities = new Float32Array(256);

  push(item: number, priority: number): void {
    if (this.size === this.#items.length) {
      this.#items = withRoom(this.#items, this.size + 1);
      this.#priorities = withRoom(this.#priorities, this.size + 1);
    }
    const items = this.#items;
    const priorities = this.#priorities;
    let place = this.size++;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (priorities[parent] >= priority) break;
      items[place] = items[parent];
      priorities[place] = priorities[parent];
      place = parent;
    }
    items[place] = item;
    priorities[place] = priority;
  }

  pop(): number {
    const items = this.#items;
    const priorities = this.#priorities;
    const top = items[0];
    const size = --this.size;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && priorities[child + 1] > priorities[child]) child++;
      if (priorities[child] <= priorities[size]) break;
      items[place] = items[child];
      priorities[place] = priorities[child];
      place = child;
    }
    items[place] = items[size];
    priorities[place] = priorities[size];
    return top;
  }
}
