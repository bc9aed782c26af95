import { Combinations } from './combinations.ts';
import { PassageJob, type Report, type TextSetting } from './passage-job.ts';
import { textOf, writeDocument, type Link, type Passage, type Range } from './passage.ts';
import type { Step } from './steps.ts';
import type { Translation } from './translation.ts';
import type { Choice } from './wording.ts';

/** The translation of one text. Of a finished passage it keeps only the wordings that it may yet write. */
export class TextJob {
  readonly #text: string;
  readonly #passages: readonly Passage[];
  readonly #setting: TextSetting;
  readonly #combinations: Combinations<Choice>;
  readonly #report: Report = { length: 0, doubt: 0, explanation: [] };
  readonly #replaced: Range[] = [];

  constructor(text: string, passages: readonly Passage[], setting: TextSetting) {
    this.#text = text;
    this.#passages = passages;
    this.#setting = setting;
    this.#combinations = new Combinations(setting.decoding.request.count);
  }

  *steps(): Iterable<Step> {
    for (const passage of this.#passages) {
      const job = new PassageJob(passage, this.#settingFor(passage), this.#report);
      yield* job.steps((choices) => this.#combinations.add(choices));
    }
  }

  #settingFor(passage: Passage): TextSetting {
    const { review } = this.#setting;
    if (!review) return this.#setting;
    const onPart: TextSetting['onPart'] = (part, setting) =>
      review.consider(part, passage.text, setting, () => {
        this.#replaced.push(passage.locate(part.range));
        // Our rules no longer explain it.
        this.#report.explanation = this.#report.explanation.filter(
          (unit) => !part.explanation.includes(unit),
        );
      });
    return { ...this.#setting, onPart };
  }

  /** `spellOut` gives the pinyin for a text and its translation. */
  finish(spellOut?: (source: string, target: string) => string): Translation {
    const { decoding, alignment, isMarkup, review } = this.#setting;
    const replaced = this.#replaced;
    const { length, doubt, explanation, via } = this.#report;
    const links: Link[] | undefined = alignment ? [] : undefined;
    const best = this.#combinations.best();
    const candidates = best.map(({ items, score, features }, rank) => ({
      text: writeDocument(
        this.#text,
        this.#passages,
        (at) => items[at].word(),
        rank === 0 ? links : undefined,
      ),
      score,
      features,
    }));
    const [{ text }] = candidates;
    return {
      text,
      confidence: Math.round(100 * (1 - doubt / Math.max(1, length))) / 100,
      candidates,
      via,
      explanation: decoding.request.explain ? explanation : undefined,
      alignment: links,
      revise: review && (() => (replaced.length > 0 ? { ...this.finish(spellOut), replaced } : undefined)),
      pinyin: spellOut?.(
        isMarkup ? textOf(this.#passages) : this.#text,
        isMarkup ? textOf(best[0].items.map((item) => item.word())) : text,
      ),
    };
  }
}
