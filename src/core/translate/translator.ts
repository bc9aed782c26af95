import type { Direction } from '../model/manifest.ts';
import type { ModelReader, ShardTask } from '../model/model-reader.ts';
import { loadDirection, type DecodeOptions, type SettingFor } from './setting.ts';
import { TextJob } from './text-job.ts';
import type { Translation } from './translation.ts';

export const FORMATS = ['text', 'html', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

export interface TranslateOptions extends DecodeOptions {
  format?: Format;
  /** Terms, and the translations that they must get. */
  glossary?: Readonly<Record<string, string>>;
  /** Writes a Chinese translation in Traditional characters. */
  script?: 'traditional';
  alignment?: boolean;
  pinyin?: boolean;
  /** With `html`: more elements to leave alone. */
  ignoreTags?: readonly string[];
  /** With `html`: the text is XML, so the names of its elements mean nothing. */
  xml?: boolean;
}

/** Translates one direction. The CLI, the tuner and the Worker all use this. */
export class Translator {
  readonly #reader: ModelReader;
  readonly #settingFor: SettingFor;

  /** Examples in `upperLayers`, such as a user's own memory, are preferred to the base model's. */
  static async open(
    base: Direction,
    reader: ModelReader,
    upperLayers: readonly Direction[] = [],
  ): Promise<Translator> {
    return new Translator(reader, await loadDirection(base, reader, upperLayers));
  }

  private constructor(reader: ModelReader, settingFor: SettingFor) {
    this.#reader = reader;
    this.#settingFor = settingFor;
  }

  /** Line breaks and the space around each line are kept. */
  async translate(texts: readonly string[], options: TranslateOptions = {}): Promise<Translation[]> {
    const setting = this.#settingFor(options);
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
