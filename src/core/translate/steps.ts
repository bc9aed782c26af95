import type { ModelReader, ShardTask } from '../model/model-reader.ts';

/** The work for one sentence, in the order that it is done. */
export interface Step {
  decodingTasks: Iterable<ShardTask>;
  /** Work whose shards are known only once those tasks have run. */
  rounds?: Rounds<void>;
  /** Fetches the text of the examples that an explanation shows. */
  corpusLineTasks(): Iterable<ShardTask>;
  finish(): void;
}

/** Work that goes on each time the steps that it yields have been run. */
export type Rounds<Result> = Generator<Iterable<Step>, Result, void>;

/** So many sentences share their reads. All that went into them is let go before the next ones start. */
const STEPS_AT_ONCE = 200;

export async function runSteps(steps: Iterable<Step>, reader: ModelReader): Promise<void> {
  const batch: Step[] = [];
  for (const step of steps) if (batch.push(step) === STEPS_AT_ONCE) await runBatch(batch.splice(0), reader);
  await runBatch(batch, reader);
}

async function runBatch(steps: readonly Step[], reader: ModelReader): Promise<void> {
  await reader.runTasks(steps.values().flatMap((step) => step.decodingTasks));
  for (let going = steps.flatMap((step) => step.rounds ?? []); going.length > 0;) {
    const rounds = going.map((each) => each.next());
    going = going.filter((_, index) => !rounds[index].done);
    await runSteps(
      rounds.values().flatMap((round) => (round.done ? [] : round.value)),
      reader,
    );
  }
  await reader.runTasks(steps.values().flatMap((step) => step.corpusLineTasks()));
  for (const step of steps) step.finish();
}
