import { Decoder } from '../decode/decoder.ts';
import { weightVector } from '../decode/features/features.ts';
import { SEARCH_SETTINGS, type Effort } from '../decode/settings.ts';
import { getLanguage } from '../lang/index.ts';
import { LanguageModel } from '../model/language-model.ts';
import { Layer } from '../model/layer.ts';
import type { Direction } from '../model/manifest.ts';
import type { ModelReader, ShardTask } from '../model/model-reader.ts';
import { Analyser } from '../syntax/analyser.ts';
import { TextJob, type JobSetting } from './text-job.ts';
import type { Translation } from './translation.ts';

export interface TranslateOptions {
  effort?: Effort;
  explain?: boolean;
  /** How many other translations to give, at most. */
  alternatives?: number;
  /** Whether to give each candidate's feature values, as tuning needs. */
  features?: boolean;
}

// Decoding a unit never awaits, so every translator can share one decoder's memory.
let decoder: Decoder | undefined;

/** Translates one direction. The CLI, the tuner and the Worker all use this. */
export class Translator {
  readonly #direction: Direction;
  readonly #reader: ModelReader;
  readonly #analyser: Analyser;
  readonly #languageModel: LanguageModel;
  readonly #layers: Layer[];

  /** Examples in `upperLayers`, such as a user's own memory, are preferred to the base model's. */
  static async open(
    base: Direction,
    reader: ModelReader,
    upperLayers: readonly Direction[] = [],
  ): Promise<Translator> {
    const [analyser, languageModel, ...layers] = await Promise.all([
      reader.object(base.objects.analyser, Analyser),
      reader.object(base.objects.languageModel, LanguageModel),
      ...[base, ...upperLayers].map((direction) => reader.object(direction.objects.core, Layer)),
    ]);
    return new Translator(base, reader, analyser, languageModel, layers);
  }

  private constructor(
    direction: Direction,
    reader: ModelReader,
    analyser: Analyser,
    languageModel: LanguageModel,
    layers: Layer[],
  ) {
    this.#direction = direction;
    this.#reader = reader;
    this.#analyser = analyser;
    this.#languageModel = languageModel;
    this.#layers = layers;
  }

  /** Line breaks and the space around each line are kept. */
  async translate(texts: readonly string[], options: TranslateOptions = {}): Promise<Translation[]> {
    const { from, to, weights, search } = this.#direction;
    const effort = options.effort ?? 'default';
    const setting: JobSetting = {
      source: getLanguage(from),
      target: getLanguage(to),
      analyser: this.#analyser,
      layers: this.#layers,
      decoder: (decoder ??= new Decoder()),
      request: {
        languageModel: this.#languageModel,
        weights: weightVector(effort === 'fast' ? weights.fast : weights.default),
        settings: { ...SEARCH_SETTINGS[effort], ...search },
        count: 1 + (options.alternatives ?? 0),
        features: options.features ?? false,
        explain: options.explain ?? false,
      },
    };
    const jobs = texts.map((text) => new TextJob(text, setting));
    await this.#reader.runTasks(tasksOf(jobs, (job) => job.decodingTasks()));
    await this.#reader.runTasks(tasksOf(jobs, (job) => job.corpusLineTasks()));
    return jobs.map((job) => job.finish());
  }
}

function* tasksOf(
  jobs: readonly TextJob[],
  tasks: (job: TextJob) => Iterable<ShardTask>,
): Iterable<ShardTask> {
  for (const job of jobs) yield* tasks(job);
}
