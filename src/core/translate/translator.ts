import { InputError } from '../errors.ts';
import { alignPair } from '../learn/align-pair.ts';
import type { AlignedCorrection, Correction } from '../learn/corrections.ts';
import type { Direction, Selection } from '../model/manifest.ts';
import type { ModelReader } from '../model/model-reader.ts';
import type { Legs } from '../model/route.ts';
import type { Review } from '../others/review.ts';
import { Glossary } from './glossary.ts';
import { findOwnText, joinOwnText, readPassages } from './read-passages.ts';
import { loadDirection, type DecodeOptions, type SettingFor } from './setting.ts';
import { runSteps } from './steps.ts';
import { TextJob } from './text-job.ts';
import { Transfer } from './transfer.ts';
import type { Translation } from './translation.ts';

export const FORMATS = ['text', 'html', 'markdown'] as const;
export type Format = (typeof FORMATS)[number];

export interface TranslateOptions extends DecodeOptions {
  format?: Format;
  /** Terms, and the translations that they must get. */
  glossary?: Readonly<Record<string, string>>;
  /** Prepared glossaries. Of two terms of one length, the one in `glossary` wins, and then the earlier one. */
  glossaries?: readonly Glossary[];
  /** Writes a Chinese translation in Traditional characters. */
  script?: 'traditional';
  alignment?: boolean;
  pinyin?: boolean;
  /** With `html`: more elements to leave alone. */
  ignoreTags?: readonly string[];
  /** With `html`: the text is XML, so the names of its elements mean nothing. */
  xml?: boolean;
  /** With `text`: a text that the memory and the corrections lack as a whole gets an empty translation. */
  onlyOwn?: boolean;
  /** Gathers the unsure sentences for another translator. */
  review?: Review;
}

interface Pivot {
  legs: readonly SettingFor[];
  selection: Selection | undefined;
}

/** Translates one direction. The CLI, the tuner and the Worker all use this. */
export class Translator {
  readonly #reader: ModelReader;
  readonly #settingFor: SettingFor;
  readonly #pivot: Pivot | undefined;
  readonly #defaults: TranslateOptions;

  /** The direction and the legs are those of a `Route`. */
  static async open(direction: Direction, reader: ModelReader, legs?: Legs): Promise<Translator> {
    const [own, ...others] = await Promise.all(
      [direction, ...(legs ?? [])].map((each) => loadDirection(each, reader)),
    );
    return new Translator(reader, own, legs && { legs: others, selection: direction.selection });
  }

  private constructor(
    reader: ModelReader,
    settingFor: SettingFor,
    pivot: Pivot | undefined,
    defaults: TranslateOptions = {},
  ) {
    this.#reader = reader;
    this.#settingFor = settingFor;
    this.#pivot = pivot;
    this.#defaults = defaults;
  }

  /** The same direction, with options that every call starts from. */
  withDefaults(defaults: TranslateOptions): Translator {
    return new Translator(this.#reader, this.#settingFor, this.#pivot, defaults);
  }

  /** Prepares a text and its right translation for `Corrections.add`. */
  async align(correction: Correction): Promise<AlignedCorrection> {
    if (correction.text.trim() === '' || correction.translation.trim() === '')
      throw new InputError('a correction needs a text and its translation');
    // Rules are of no use to a pair that has no decoder of its own.
    const givesRules = !this.#pivot || this.#pivot.selection !== undefined;
    return alignPair(correction, await this.#settingFor({}), this.#reader, givesRules);
  }

  /** Markup, line breaks and the space around each line are kept. */
  async translate(texts: readonly string[], chosen: TranslateOptions = {}): Promise<Translation[]> {
    const options = { ...this.#defaults, ...chosen };
    const { format = 'text', glossary, glossaries = [], script, pinyin, alignment = false } = options;
    if (!FORMATS.includes(format))
      throw new InputError(`unknown format "${format}"; use one of ${FORMATS.join(', ')}`);
    const decoding = await this.#settingFor(options);
    const [fromChinese, toChinese] = [decoding.source, decoding.target].map(({ code }) => code === 'zh');
    // Tables are loaded only for those who use them.
    const scripts = script && toChinese ? await import('../lang/zh/traditional.ts') : undefined;
    const readings = pinyin && (fromChinese || toChinese) ? await import('../lang/zh/pinyin.ts') : undefined;

    const setting = {
      decoding,
      isMarkup: format !== 'text',
      alignment,
      glossaries: glossary ? [new Glossary(Object.entries(glossary)), ...glossaries] : glossaries,
      review: options.review,
      convertScript: scripts?.toTraditional,
      detour: this.#pivot && {
        transfer: await Transfer.open(this.#pivot.legs, options),
        selection: this.#pivot.selection,
        effort: options.effort ?? 'default',
      },
    };
    const jobs: TextJob[] = [];
    for (const text of texts) {
      if (options.onlyOwn) {
        const own = await findOwnText(text, setting, this.#reader);
        jobs.push(own ? new TextJob(text, [own], setting) : new TextJob('', [], setting));
        continue;
      }
      let passages = await readPassages(text, options);
      if (decoding.stores.length > 0 && format === 'text')
        passages = await joinOwnText(text, passages, setting, this.#reader);
      jobs.push(new TextJob(text, passages, setting));
    }
    await runSteps(
      jobs.values().flatMap((job) => job.steps()),
      this.#reader,
    );
    return jobs.map((job) =>
      job.finish(readings && ((source, target) => readings.toPinyin(toChinese ? target : source))),
    );
  }
}
