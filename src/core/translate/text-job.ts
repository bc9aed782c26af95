import type { ShardTask } from '../model/model-reader.ts';
import { PassageJob, type Part, type TextSetting } from './passage-job.ts';
import { textOf, writeDocument, type Passage } from './passage.ts';
import { bestCombinations, type Translation } from './translation.ts';

/** The translation of one text, as tasks that run when their shards are loaded. */
export class TextJob {
  readonly #text: string;
  readonly #passages: readonly Passage[];
  readonly #setting: TextSetting;
  readonly #jobs: PassageJob[];

  constructor(text: string, passages: readonly Passage[], setting: TextSetting) {
    this.#text = text;
    this.#passages = passages;
    this.#setting = setting;
    this.#jobs = passages.map((passage) => new PassageJob(passage, setting));
  }

  *decodingTasks(): Iterable<ShardTask> {
    for (const job of this.#jobs) yield* job.tasks();
  }

  /** Fetches the text of exact matches, and of the examples that an explanation shows. */
  *corpusLineTasks(): Iterable<ShardTask> {
    for (const { explanation } of this.#parts()) {
      for (const rule of explanation.flatMap((unit) => unit.rules)) {
        if (!rule.reference) continue;
        const { depth, line } = rule.reference;
        const layer = this.#setting.decoding.layers[depth];
        yield {
          needs: [layer.addressOfLine(line)],
          run: (shards) => (rule.example = layer.readLine(line, shards)),
        };
      }
    }
  }

  /** `spellOut` gives the pinyin for a text and its translation. */
  finish(spellOut?: (source: string, target: string) => string): Translation {
    const { decoding, alignment, isMarkup } = this.#setting;
    const { count, explain } = decoding.request;
    const wordings = this.#jobs.map((job) => job.finish());
    const written = bestCombinations(wordings, count).map(({ items, score, features }) => ({
      ...writeDocument(this.#text, this.#passages, items),
      score,
      features,
    }));
    const withoutMarkup = (text: string, passages: readonly { text: string }[]): string =>
      isMarkup ? textOf(passages) : text;
    const parts = this.#parts();
    let doubt = 0;
    let length = 0;
    for (const part of parts) {
      doubt += (1 - part.confidence) * part.length;
      length += part.length;
    }
    return {
      text: written[0].text,
      confidence: Math.round(100 * (1 - doubt / Math.max(1, length))) / 100,
      candidates: written.map(({ text, score, features }) => ({ text, score, features })),
      explanation: explain ? parts.flatMap((part) => part.explanation) : undefined,
      alignment: alignment ? written[0].links : undefined,
      pinyin: spellOut?.(
        withoutMarkup(this.#text, this.#passages),
        withoutMarkup(
          written[0].text,
          wordings.map(([best]) => best),
        ),
      ),
    };
  }

  #parts(): Part[] {
    return this.#jobs.flatMap((job) => job.parts);
  }
}
