import { applyChanges } from '../learn/near-match.ts';
import type { ShardTask } from '../model/model-reader.ts';
import type { Review } from '../others/review.ts';
import { asTyped, type Piece } from '../text/pieces.ts';
import { Combinations } from './combinations.ts';
import { asOutputWords, inputOf, takeDetour, type Detour } from './detour.ts';
import { exactMatchTask } from './exact-match.ts';
import { findTerms, type Glossary, type Term } from './glossary.ts';
import { leaderOf } from './leader.ts';
import { corpusLineTasks, createPart, markExact, recallTask, type Part } from './part.ts';
import type { PassageText } from './passage.ts';
import { planRecalls, type Recall, type Recalls } from './recall.ts';
import { planSentences, type Sentence } from './sentence-plan.ts';
import { sentenceTasks } from './sentence-tasks.ts';
import type { Rounds, Step } from './steps.ts';
import type { Explanation } from './translation.ts';
import {
  decodedChoices,
  joinedChoice,
  keptChoice,
  storedChoice,
  type Choice,
  type WordingSetting,
} from './wording.ts';
import { storedWithTerms } from './write-terms.ts';

/** What a request asks for besides decoding. */
export interface TextSetting extends Omit<WordingSetting, 'needsLinks'> {
  isMarkup: boolean;
  alignment: boolean;
  glossaries: readonly Glossary[];
  detour?: Detour;
  review?: Review;
  /** Is shown each finished part, and may change its choices. */
  onPart?: (part: Part, setting: WordingSetting) => void;
  /** In a transfer any of a sentence's translations may be the one that is taken, so each has its explanation. */
  isLeg?: boolean;
}

/** What a translation reports of its sentences, besides their text. */
export interface Report {
  /** In pieces. */
  length: number;
  /** The sum of each sentence's length times the confidence that it lacks. */
  doubt: number;
  explanation: Explanation[];
  via?: string;
}

const ATTEMPTS = 8;

/** The translation of one passage, a sentence at a time. */
export class PassageJob {
  readonly #passage: PassageText;
  readonly #setting: TextSetting & WordingSetting;
  readonly #report: Report;
  readonly #terms: readonly Term[];
  readonly #combinations: Combinations<Choice>;
  /** What goes before each finished part. */
  readonly #spaces: string[] = [];
  #previous: Part | undefined;
  #whole: Part | undefined;

  /** Adds to `report` as it goes. */
  constructor(
    passage: PassageText,
    setting: TextSetting,
    report: Report,
    terms: readonly Term[] = findTerms(setting.glossaries, passage.text, setting.decoding),
  ) {
    this.#passage = passage;
    this.#setting = { ...setting, needsLinks: passage.needsWords || setting.alignment };
    this.#report = report;
    this.#terms = terms;
    this.#combinations = new Combinations(setting.decoding.request.count);
  }

  /** The last step calls `done` with the passage's translations, best first. */
  *steps(
    done: (choices: Choice[]) => void,
    sentences = planSentences(this.#passage, this.#terms, this.#setting.decoding),
  ): Iterable<Step> {
    const { decoding, detour } = this.#setting;
    const recalls = planRecalls(this.#passage.text, sentences, decoding);
    const wholeTasks = this.#wholeTasks(sentences, recalls);
    // Taken off the list one by one, so that a long line lets go of those that are finished.
    for (sentences.reverse(); sentences.length > 0;) {
      const sentence = createPart(sentences.pop()!, decoding.layers);
      const recall = recalls?.sentences.pop();
      const mayNeedWords = Boolean(recall?.needsDecoder || recalls?.whole?.needsDecoder);
      const isLast = sentences.length === 0;
      // A passage that the corpus has is one part, which ends with its last sentence.
      const ended = (): Part[] => (this.#whole && !isLast ? [] : [this.#whole ?? sentence]);
      yield {
        decodingTasks: this.#decodingTasks(sentence, wholeTasks.splice(0), recall, mayNeedWords),
        rounds: detour && !sentence.isKept ? this.#detourRounds(sentence, detour) : undefined,
        corpusLineTasks: () => ended().flatMap(corpusLineTasks),
        finish: () => {
          for (const part of ended()) this.#finish(part);
          if (isLast) done(this.#combinations.best().map((each) => joinedChoice(each, this.#spaces)));
        },
      };
    }
  }

  /** The corpus may have the passage as it was typed, or with the marks that were restored to it. */
  #wholeTasks(sentences: readonly Sentence[], recalls: Recalls | undefined): ShardTask[] {
    const { decoding } = this.#setting;
    const all = sentences.flatMap(({ pieces }) => pieces);
    const createWhole = (pieces: Piece[]): Part =>
      createPart({ pieces, range: [0, this.#passage.text.length], isKept: false }, decoding.layers);
    const tasks: ShardTask[] = [];
    if (recalls?.whole) {
      const whole = createWhole(all);
      tasks.push(recallTask(recalls.whole, whole, () => (this.#whole = whole)));
    }
    // The user's translation of one sentence beats the corpus' of them all.
    if (sentences.every(({ isKept }) => isKept) || recalls?.sentences.some(Boolean)) return tasks;
    for (const pieces of [asTyped(all), sentences.length > 1 && all])
      if (pieces)
        tasks.push(
          exactMatchTask(pieces, decoding, (rule) => (this.#whole ??= markExact(createWhole(pieces), rule))),
        );
    return tasks;
  }

  /** Tasks run in order, so each sees what the earlier ones found. */
  *#decodingTasks(
    part: Part,
    first: ShardTask[],
    recall: Recall | undefined,
    mayNeedWords: boolean,
  ): Iterable<ShardTask> {
    yield* first.splice(0);
    if (recall) yield recallTask(recall, part);
    const hasTerms = this.#terms.length > 0;
    const isExact = (): boolean => (this.#whole ?? part).exact !== undefined;
    if (part.isKept) {
      if (hasTerms) yield { needs: [], run: () => isExact() && this.#settle(part, {}) };
      return;
    }
    const { needsLinks, detour, isLeg } = this.#setting;
    if (detour && !detour.selection) return;
    yield exactMatchTask(part.pieces, this.#setting.decoding, (rule) => part.exact ?? markExact(part, rule));
    const decoding = leaderOf(part.pieces, this.#setting.decoding);
    yield* sentenceTasks(
      part.pieces,
      decoding,
      () => hasTerms || !isExact(),
      ({ candidates, confidence, isTaught, hasGuess }) => {
        const choices = decodedChoices(candidates, part, this.#setting);
        this.#settle(part, {
          choices,
          confidence,
          hasGuess,
          explanation: (isLeg ? choices : choices.slice(0, 1)).flatMap((each) => each.explanation!),
          layers: decoding.layers,
          isTaught: isTaught || decoding !== this.#setting.decoding,
        });
      },
    );
    if (!needsLinks && !mayNeedWords) return;
    const isWanted = (): boolean =>
      needsLinks ? isExact() : Boolean((this.#whole ?? part).recalled?.changes.length);
    const request = { ...decoding.request, count: ATTEMPTS, explain: false };
    yield* sentenceTasks(part.pieces, { ...decoding, request }, isWanted, ({ candidates }) => {
      const { attempts } = this.#whole ?? part;
      candidates.forEach(({ words }, rank) => (attempts[rank] = [...(attempts[rank] ?? []), ...words]));
    });
  }

  *#detourRounds(part: Part, detour: Detour): Rounds<void> {
    const { exact, recalled, attempts } = this.#whole ?? part;
    // A stored translation borrows from the decoder's, and where there is no decoder, from the transfer.
    const needsAttempt = exact && (this.#setting.needsLinks || Boolean(recalled?.changes.length));
    if (exact && (detour.selection || (!needsAttempt && this.#terms.length === 0))) return;
    const input = inputOf(part, this.#passage, this.#terms);
    const setting = needsAttempt ? { ...this.#setting, needsLinks: true } : this.#setting;
    const taken = yield* takeDetour(detour, part, (transfer) => transfer.translate(input, setting));
    if (!taken) return;
    if (needsAttempt)
      attempts[0] = [...(attempts[0] ?? []), ...asOutputWords(taken.choices![0].word(), part)];
    this.#settle(part, taken);
  }

  /** Gives a part its translation, or keeps that as a spare if it has a stored one. */
  #settle(part: Part, translated: Partial<Part>): void {
    const { exact, spares } = this.#whole ?? part;
    if (exact) spares.push({ ...createPart(part, part.layers), ...translated });
    else Object.assign(part, translated);
  }

  #finish(part: Part): void {
    const { exact, recalled, isKept, rewritten, attempts, range, pieces } = part;
    const setting = this.#setting;
    const terms = rewritten ? [{ start: range[0], end: range[1], translation: rewritten }] : this.#terms;
    if (isKept) part.choices = [keptChoice(this.#passage.text, terms, range, setting)];
    if (exact) {
      const { target } = exact;
      const fitted = recalled
        ? applyChanges(target, recalled.changes, attempts[0] ?? [], setting.decoding).trim()
        : target;
      const stored = storedWithTerms(fitted, pieces, setting.decoding.target, setting.convertScript);
      if (stored === undefined)
        return part.spares.sort((a, b) => a.range[0] - b.range[0]).forEach((spare) => this.#finish(spare));
      exact.target = stored;
      part.choices = [
        { ...storedChoice(exact.target, attempts, range, setting), explanation: part.explanation },
      ];
    }
    setting.onPart?.(part, setting);
    this.#combinations.add(part.choices);
    this.#spaces.push(this.#previous ? this.#spaceBetween(this.#previous, part) : '');
    this.#previous = part;
    this.#report.via ??= part.via;
    this.#report.length += pieces.length;
    this.#report.doubt += (1 - part.confidence) * pieces.length;
    if (setting.decoding.request.explain) this.#report.explanation.push(...part.explanation);
  }

  #spaceBetween(before: Part, after: Part): string {
    const written = this.#passage.text.slice(before.range[1], after.range[0]);
    if (before.isKept && (after.isKept || written !== '')) return written;
    return this.#setting.decoding.target.spaced ? ' ' : '';
  }
}
