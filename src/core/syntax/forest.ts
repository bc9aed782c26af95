import { withRoom } from '../arrays.ts';
import { HEAD_CHOICES, NO_HEAD, type Parse } from './parse.ts';

/** What a span of words is in the dependency forest. */
export const Shape = {
  /** No parse makes it a subtree. */
  broken: 0,
  /** A subtree only under runner-up heads. */
  alternative: 1,
  /** Subtrees that share a head outside the span. */
  siblings: 2,
  /** Connected, but a word other than its head has dependents outside. */
  open: 3,
  /** A head with whole dependents. */
  constituent: 4,
} as const;

/** Runner-up heads that cost a span more than this, in nats, are not considered. */
const COSTLIEST_ALTERNATIVE = 4;

/** Tells which spans of a sentence are connected subtrees, in the best parse or in another. */
export class Forest {
  #stride = 0;
  #shapes = new Uint8Array(0);
  #costs = new Float32Array(0);
  #firstDependents = new Int16Array(0);
  #lastDependents = new Int16Array(0);

  /** Looks at spans up to `longest` words. Without `alternatives`, the forest is the one tree. */
  load(heads: Int16Array, length: number, longest: number, alternatives?: Parse): void {
    this.#stride = length + 1;
    this.#shapes = withRoom(this.#shapes, length * this.#stride);
    this.#costs = withRoom(this.#costs, length * this.#stride);
    const first = (this.#firstDependents = withRoom(this.#firstDependents, length));
    const last = (this.#lastDependents = withRoom(this.#lastDependents, length));
    for (let word = 0; word < length; word++) first[word] = last[word] = word;
    for (let word = 0; word < length; word++) {
      const head = heads[word];
      if (head === NO_HEAD) continue;
      first[head] = Math.min(first[head], word);
      last[head] = Math.max(last[head], word);
    }
    for (let start = 0; start < length; start++) {
      for (let end = start + 1; end <= Math.min(length, start + longest); end++) {
        let shape = this.#shapeInBestTree(heads, start, end);
        let cost = 0;
        if (shape === Shape.broken && alternatives) {
          const connecting = costOfConnecting(alternatives, start, end);
          if (connecting <= COSTLIEST_ALTERNATIVE) [shape, cost] = [Shape.alternative, connecting];
        }
        this.#shapes[start * this.#stride + end] = shape;
        this.#costs[start * this.#stride + end] = cost;
      }
    }
  }

  shape(start: number, end: number): number {
    return this.#shapes[start * this.#stride + end];
  }

  /** What an `alternative` span loses against the best parse. */
  cost(start: number, end: number): number {
    return this.#costs[start * this.#stride + end];
  }

  isSubtree(start: number, end: number): boolean {
    return this.shape(start, end) !== Shape.broken;
  }

  #shapeInBestTree(heads: Int16Array, start: number, end: number): number {
    let tops = 0;
    let parent = NO_HEAD;
    let open = false;
    for (let word = start; word < end; word++) {
      const head = heads[word];
      if (head >= start && head < end) {
        open ||= this.#firstDependents[word] < start || this.#lastDependents[word] >= end;
      } else if (tops++ > 0 && (head !== parent || head === NO_HEAD)) {
        return Shape.broken;
      } else {
        parent = head;
      }
    }
    return tops > 1 ? Shape.siblings : open ? Shape.open : Shape.constituent;
  }
}

/** Every word but one takes its cheapest head inside the span. */
function costOfConnecting({ headChoices, headCosts }: Parse, start: number, end: number): number {
  let sum = 0;
  let dearest = 0;
  for (let word = start; word < end; word++) {
    let cost = Infinity;
    for (let choice = word * HEAD_CHOICES; choice < (word + 1) * HEAD_CHOICES; choice++) {
      if (headChoices[choice] >= start && headChoices[choice] < end) cost = Math.min(cost, headCosts[choice]);
    }
    sum += Math.min(cost, dearest);
    dearest = Math.max(cost, dearest);
  }
  return sum;
}

/** The last word of the span whose head is outside it. */
export function headOfSpan(heads: Int16Array, start: number, end: number): number {
  let word = end - 1;
  while (word > start && heads[word] >= start && heads[word] < end) word--;
  return word;
}
