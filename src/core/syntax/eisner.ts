import { NO_HEAD } from './parse.ts';

/** The position `length` stands for no word: the root's head, or the sibling before a first dependent. */
export interface PartScorer {
  readonly length: number;
  /** Whether the arc is worth scoring. It must be, between neighbours and for the root. */
  allows(head: number, dependent: number): boolean;
  arc(head: number, dependent: number): number;
  sibling(head: number, previous: number, dependent: number): number;
  /** Scores a word whose descendants on one side reach just as far as `edge`. */
  half(head: number, edge: number): number;
}

// The kinds of item, each over two positions:
/** A head with all its descendants as far as an edge. */
const HALF = 0;
/** A head, a dependent, and all between them. */
const ARC = 1;
/** The facing halves of two neighbouring dependents, the left one first. */
const GAP = 2;
const KINDS = 3;
/** The half of word 0 that holds no other word: it scores nothing and has no parts. */
const EMPTY = 0;
/** Sibling scores take most of the time, so only this many heads a word get them. */
const CANDIDATE_HEADS = 8;

/**
 * Finds the best projective tree with one root, by Eisner's algorithm with sibling scores (McDonald and
 * Pereira, 2006), in cubic time.
 * Running its rules again from the top down gives the best tree through each arc.
 */
export class EisnerChart {
  private readonly scorer: PartScorer;
  private readonly length: number;
  private readonly goal: number;
  private readonly inside: Float32Array;
  private readonly arcScores: Float32Array;
  private readonly halfScores: Float32Array;
  /** The two items that each item is best made of. */
  private readonly parts: Int32Array;
  private outside: Float32Array | undefined = undefined;
  /** On the way down, items whose best tree scores less than this are passed over. */
  private floor = -Infinity;

  constructor(scorer: PartScorer) {
    const { length } = scorer;
    this.scorer = scorer;
    this.length = length;
    this.goal = this.item(HALF, length, 0);
    this.inside = new Float32Array(KINDS * (length + 1) * length).fill(-Infinity);
    this.parts = new Int32Array(2 * this.inside.length);
    this.halfScores = new Float32Array(length * length);
    this.arcScores = new Float32Array((length + 1) * length).fill(-Infinity);
    for (let dependent = 0; dependent < length; dependent++) {
      this.inside[this.item(HALF, dependent, dependent)] = 0;
      this.scoreHeads(dependent);
    }
    for (let width = 1; width < length; width++) {
      for (let left = 0, right = width; right < length; left++, right++) {
        this.deriveGap(left, right);
        this.deriveArc(left, right);
        this.deriveArc(right, left);
        this.deriveHalf(left, right);
        this.deriveHalf(right, left);
      }
    }
    this.deriveRoots();
    this.deriveGoal();
  }

  bestHeads(): Int16Array {
    const { length, parts } = this;
    const heads = new Int16Array(length);
    const pending = [this.goal];
    for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
      if (item % KINDS === ARC) {
        const cell = (item - ARC) / KINDS;
        const head = Math.floor(cell / length);
        heads[cell % length] = head === length ? NO_HEAD : head;
      }
      if (item !== EMPTY) pending.push(parts[2 * item], parts[2 * item + 1]);
    }
    return heads;
  }

  /**
   * Tells how much worse the best tree with an arc is than the best tree: Infinity if more than `limit`, or if
   * the arc was pruned. Call it once.
   */
  regrets(limit: number): (head: number, dependent: number) => number {
    const best = this.inside[this.goal];
    this.floor = best - limit;
    const outside = this.descend();
    return (head, dependent) => {
      const item = this.item(ARC, head, dependent);
      const score = this.inside[item] + outside[item];
      return score < this.floor ? Infinity : best - score;
    };
  }

  /** Keeps the word's best few heads, and its neighbours and the root so that there is always a tree. */
  private scoreHeads(dependent: number): void {
    const { length, arcScores } = this;
    const best = new Array<number>(CANDIDATE_HEADS).fill(-Infinity);
    for (let head = 0; head <= length; head++) {
      if (head === dependent || !this.scorer.allows(head, dependent)) continue;
      const score = Math.fround(this.scorer.arc(head, dependent));
      arcScores[head * length + dependent] = score;
      if (head === length || score <= best[0]) continue;
      let at = 0;
      for (; at + 1 < CANDIDATE_HEADS && best[at + 1] < score; at++) best[at] = best[at + 1];
      best[at] = score;
    }
    for (let head = 0; head < length; head++) {
      const cell = head * length + dependent;
      if (arcScores[cell] < best[0] && Math.abs(head - dependent) > 1) arcScores[cell] = -Infinity;
    }
  }

  private descend(): Float32Array {
    const outside = new Float32Array(this.inside.length).fill(-Infinity);
    outside[this.goal] = 0;
    this.outside = outside;
    this.deriveGoal();
    this.deriveRoots();
    for (let width = this.length - 1; width > 0; width--) {
      for (let left = 0, right = width; right < this.length; left++, right++) {
        this.deriveHalf(left, right);
        this.deriveHalf(right, left);
        this.deriveArc(left, right);
        this.deriveArc(right, left);
        this.deriveGap(left, right);
      }
    }
    return outside;
  }

  private deriveGap(left: number, right: number): void {
    const gap = this.item(GAP, left, right);
    if (this.isHopeless(gap)) return;
    for (let edge = left; edge < right; edge++) {
      this.combine(gap, this.item(HALF, left, edge), this.item(HALF, right, edge + 1), 0);
    }
  }

  private deriveArc(head: number, dependent: number): void {
    const { scorer, length } = this;
    const arc = this.item(ARC, head, dependent);
    const score = this.arcScores[head * length + dependent];
    if (score === -Infinity || this.isHopeless(arc)) return;
    const step = head < dependent ? 1 : -1;
    const asFirst = score + scorer.sibling(head, length, dependent);
    this.combine(arc, EMPTY, this.item(HALF, dependent, head + step), asFirst);
    for (let previous = head + step; previous !== dependent; previous += step) {
      if (this.inside[this.item(ARC, head, previous)] === -Infinity) continue;
      const gap = this.item(GAP, Math.min(previous, dependent), Math.max(previous, dependent));
      this.combine(
        arc,
        this.item(ARC, head, previous),
        gap,
        score + scorer.sibling(head, previous, dependent),
      );
    }
  }

  private deriveHalf(head: number, edge: number): void {
    const half = this.item(HALF, head, edge);
    if (this.isHopeless(half)) return;
    const step = head < edge ? 1 : -1;
    const score = this.outside ? this.halfScores[head * this.length + edge] : this.scorer.half(head, edge);
    this.halfScores[head * this.length + edge] = score;
    for (let last = edge; last !== head; last -= step) {
      this.combine(half, this.item(ARC, head, last), this.item(HALF, last, edge), score);
    }
  }

  private deriveRoots(): void {
    const { length } = this;
    for (let root = 0; root < length; root++) {
      const score = this.arcScores[length * length + root];
      this.combine(
        this.item(ARC, length, root),
        this.item(HALF, root, 0),
        this.item(HALF, root, length - 1),
        score,
      );
    }
  }

  private deriveGoal(): void {
    for (let root = 0; root < this.length; root++) {
      this.combine(this.goal, this.item(ARC, this.length, root), EMPTY, 0);
    }
  }

  /** One way to make `whole`. On the way up it improves the whole, and on the way down its two parts. */
  private combine(whole: number, first: number, second: number, score: number): void {
    const { inside, outside } = this;
    if (outside) {
      const around = outside[whole] + score;
      if (around + inside[second] > outside[first]) outside[first] = around + inside[second];
      if (around + inside[first] > outside[second]) outside[second] = around + inside[first];
    } else if (inside[first] + inside[second] + score > inside[whole]) {
      inside[whole] = inside[first] + inside[second] + score;
      this.parts[2 * whole] = first;
      this.parts[2 * whole + 1] = second;
    }
  }

  private isHopeless(item: number): boolean {
    return this.outside !== undefined && this.inside[item] + this.outside[item] < this.floor;
  }

  private item(kind: number, from: number, to: number): number {
    return (from * this.length + to) * KINDS + kind;
  }
}
