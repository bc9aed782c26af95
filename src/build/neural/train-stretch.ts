import type { NetworkName } from '../../core/neural/designs.ts';
import { packWeights } from '../../core/neural/stored-graph.ts';
import { Random } from '../../core/random.ts';
import { courseOf } from './courses.ts';
import type { Lesson } from './lessons.ts';
import { Parameters } from './parameters.ts';
import type { Spelling } from './spelling.ts';
import { Tape } from './tape.ts';

/** How far a network's training has come. */
export interface Checkpoint {
  batches: number;
  /** What `Parameters.save` gave. */
  saved?: Int8Array[];
  /** For each word of the last stretch. */
  loss?: number;
}

export interface StretchTask {
  name: NetworkName;
  spelling: Spelling;
  from: Checkpoint;
  batches: Lesson[][];
  /** In the whole of its training. */
  batchCount: number;
  seed: number;
}

const WARMING_BATCHES = 150;

/** A thread's task: trains a network on its next batches. */
export function trainStretch({ name, spelling, from, batches, batchCount, seed }: StretchTask): Checkpoint {
  const course = courseOf(name, spelling);
  const random = new Random(seed + 7919 * from.batches);
  const parameters = new Parameters(course.shapes, random);
  if (from.saved) parameters.restore(from.saved);
  let loss = 0;
  batches.forEach((batch, index) => {
    const tape = new Tape(parameters, course.dropout, random);
    loss += course.loss(tape, batch, random);
    tape.runBackwards();
    const done = from.batches + index;
    const warmth = (done + 1) / Math.min(WARMING_BATCHES, batchCount / 10);
    parameters.descend(course.rate * Math.min(warmth, 1 - done / batchCount));
  });
  const words = batches.flat().reduce((sum, { target }) => sum + target.length + 1, 0);
  return { batches: from.batches + batches.length, saved: parameters.save(), loss: loss / words };
}

/** A thread's task: a trained network's weights, as they are stored. */
export function storeNetwork({
  name,
  spelling,
  from,
}: Pick<StretchTask, 'name' | 'spelling' | 'from'>): Uint8Array {
  const parameters = new Parameters(courseOf(name, spelling).shapes, new Random(0));
  parameters.restore(from.saved!);
  return packWeights(parameters.space, parameters.all);
}
