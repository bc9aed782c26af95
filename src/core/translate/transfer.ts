// Transfer (Wang et al., 2008): a sentence is translated into the pivot language, its best few translations are each
// translated on, and both legs' scores choose among the results.
import type { Effort, SearchSettings } from '../decode/settings.ts';
import { firstIndex } from './first-index.ts';
import { translateLeg, type LegInput, type Offer } from './leg.ts';
import type { TextSetting } from './passage-job.ts';
import type { PlacedWord, Range, Wording } from './passage.ts';
import { nameTerms, termsInPivot } from './pivot-terms.ts';
import type { DecodeOptions, JobSetting, SettingFor } from './setting.ts';
import type { Rounds } from './steps.ts';
import type { Choice, WordingSetting } from './wording.ts';

/** How many pivot sentences are translated on, and how far below the best one they may score. */
const PIVOTS: Record<Effort, { most: number; margin: number }> = {
  fast: { most: 2, margin: 1 },
  default: { most: 2, margin: 0.5 },
  best: { most: 6, margin: 6 },
};
/** At the default effort both legs search less widely, so that together they take little longer than one direction. */
const NARROW_SEARCH = {
  pops: 10,
  rescored: 10,
  examples: 2,
  beam: 6,
  phraseRules: 10,
} satisfies Partial<SearchSettings>;
/** Against the first leg's score. The second's says less, as it compares translations of different sentences. */
const SECOND_LEG_WEIGHT = 0.3;
/** The legs' confidences multiplied come out too low, since the same hard words trouble both. */
const CONFIDENCE_POWER = 0.65;
const LATIN_LETTER = /\p{sc=Latin}/u;

/** A sentence of a passage. Its terms' offsets are its own. */
export interface TransferInput extends LegInput {
  range: Range;
}

export class Transfer {
  readonly via: string;
  readonly #first: JobSetting;
  readonly #second: JobSetting;
  readonly #margin: number;

  static async open([first, second]: readonly SettingFor[], options: DecodeOptions): Promise<Transfer> {
    const { effort = 'default', explain, alternatives } = options;
    // Alternatives come from the second leg, so that asking for them does not change the best translation.
    const legs = await Promise.all([
      first({ effort, explain, alternatives: PIVOTS[effort].most - 1 }),
      second({ effort, explain, alternatives }),
    ]);
    const [toPivot, onward] = effort === 'default' ? legs.map(narrowed) : legs;
    return new Transfer(toPivot, onward, PIVOTS[effort].margin);
  }

  private constructor(first: JobSetting, second: JobSetting, margin: number) {
    this.#first = first;
    this.#second = second;
    this.#margin = margin;
    this.via = second.source.code;
  }

  *translate(
    sentence: TransferInput,
    { needsLinks, convertScript }: Omit<WordingSetting, 'decoding'>,
  ): Rounds<Offer> {
    const { text, terms, range } = sentence;
    const [first, second] = [this.#first, this.#second];
    const keepsBorrowed = !first.source.spaced && first.target.spaced && LATIN_LETTER.test(text);
    const hasTerms = terms.length > 0;
    const toPivot = legSetting(
      hasTerms ? withoutStoredLines(first) : first,
      needsLinks || hasTerms || keepsBorrowed,
    );
    const named = hasTerms ? yield* nameTerms(sentence, toPivot) : [];
    const [{ choices, confidence, hasGuess }] = yield* translateLeg([{ ...sentence, terms: named }], toPivot);
    const pivots = choices.filter(({ score }) => score >= choices[0].score - this.#margin);
    const wordings = pivots.map((pivot) => pivot.word());
    const onward = yield* translateLeg(
      // The first leg has restored what marks there should be.
      wordings.map((each) => ({
        text: each.text,
        terms: termsInPivot(each, terms, named, keepsBorrowed),
        isLabel: true,
      })),
      { ...legSetting(second, needsLinks), convertScript },
    );

    // A stored translation has no score, and is taken to be as good as the best that has one.
    const decoded = onward.filter((offer) => !isStored(offer)).map((offer) => offer.choices[0].score);
    const bestDecoded = decoded.length > 0 ? Math.max(...decoded) : 0;
    const paths = onward.flatMap((offer, at) =>
      offer.choices.map((choice) => ({
        choice: this.#chain(pivots[at], wordings[at], choice, range),
        offer,
        score: pivots[at].score + SECOND_LEG_WEIGHT * (isStored(offer) ? bestDecoded : choice.score),
      })),
    );
    paths.sort((a, b) => b.score - a.score);
    // Different pivot sentences often meet again.
    const distinct = [...Map.groupBy(paths, ({ choice }) => choice.word().text).values()];
    return {
      choices: distinct.slice(0, second.request.count).map(([{ choice, score }]) => ({ ...choice, score })),
      confidence: (confidence * paths[0].offer.confidence) ** CONFIDENCE_POWER,
      hasGuess: hasGuess || paths[0].offer.hasGuess,
    };
  }

  #chain(pivot: Choice, inPivot: Wording, onward: Choice, sentence: Range): Choice {
    const { text, words } = onward.word();
    const wording = { text, words: words.map((word) => linkThrough(word, inPivot.words, sentence)) };
    const explain = ({ explanation = [] }: Choice, { source, target }: JobSetting): Choice['explanation'] =>
      explanation.map((unit) => ({ ...unit, leg: { source: source.code, target: target.code } }));
    return {
      word: () => wording,
      score: onward.score,
      explanation: [...explain(pivot, this.#first)!, ...explain(onward, this.#second)!],
    };
  }
}

function isStored({ confidence }: Offer): boolean {
  return confidence === 1;
}

function narrowed(setting: JobSetting): JobSetting {
  const { request, ledByMemory } = setting;
  const settings = { ...request.settings };
  for (const name of Object.keys(NARROW_SEARCH) as (keyof typeof NARROW_SEARCH)[])
    settings[name] = Math.min(settings[name], NARROW_SEARCH[name]);
  return { ...setting, ledByMemory: ledByMemory && narrowed(ledByMemory), request: { ...request, settings } };
}

function legSetting(decoding: JobSetting, alignment: boolean): TextSetting {
  return { decoding, alignment, isMarkup: false, glossaries: [], convertScript: undefined, isLeg: true };
}

/** A stored translation's links are only guessed, which is not sure enough to find a term by. */
function withoutStoredLines(setting: JobSetting): JobSetting {
  const { request } = setting;
  return {
    ...setting,
    stores: [],
    request: { ...request, settings: { ...request.settings, exactMatches: false } },
  };
}

/** Links a word of the target to the source, by way of the pivot words that it translates. */
function linkThrough(word: PlacedWord, pivotWords: readonly PlacedWord[], sentence: Range): PlacedWord {
  const [start, end] = word.source ?? [0, 0];
  const linked = pivotWords
    .slice(
      firstIndex(pivotWords, (each) => each.end > start),
      firstIndex(pivotWords, (each) => each.start >= end),
    )
    .filter(({ source }) => source);
  const through = linked.find(({ isFunctionWord }) => !isFunctionWord) ?? linked.at(0);
  const source = through?.source!.map((offset) => sentence[0] + offset) as Range | undefined;
  return { ...word, source, sentence, verbatim: word.verbatim && through?.verbatim === true };
}
