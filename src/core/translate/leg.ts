// One half of a transfer: a line translated into the pivot language, or out of it.
import type { Term } from './glossary.ts';
import type { Part } from './part.ts';
import { PassageJob, type Report, type TextSetting } from './passage-job.ts';
import { isOneTerm, planSentences } from './sentence-plan.ts';
import type { Rounds } from './steps.ts';
import type { Choice } from './wording.ts';

export interface LegInput {
  text: string;
  terms: readonly Term[];
  isLabel: boolean;
}

/** The ways to translate something. */
export interface Offer {
  /** Best first. */
  choices: Choice[];
  confidence: number;
  hasGuess?: boolean;
}

const LETTER = /\p{L}/u;

/** Translates the lines side by side, so that they share their reads. */
export function* translateLeg(inputs: readonly LegInput[], setting: TextSetting): Rounds<Offer[]> {
  const { source, target } = setting.decoding;
  const offers: Offer[] = [];
  yield inputs.values().flatMap(({ text, terms, isLabel }, index) => {
    const line = { text, isLabel, needsWords: false };
    // A line with no words stays as it is where both languages have the same marks.
    const isBare = source.spaced && target.spaced && !LETTER.test(text);
    // Anything else is known to need translating, though by itself it might pass for the leg's target language.
    const sentences = planSentences(line, terms, setting.decoding).map((sentence) => ({
      ...sentence,
      isKept: isBare || sentence.pieces.length === 0 || isOneTerm(sentence.pieces),
      rewritten: undefined,
    }));
    const report: Report = { length: 0, doubt: 0, explanation: [] };
    let hasGuess = false;
    const onPart = (part: Part): void => void (hasGuess ||= part.hasGuess === true);
    return new PassageJob(line, { ...setting, onPart }, report, terms).steps((choices) => {
      offers[index] = { choices, confidence: 1 - report.doubt / Math.max(1, report.length), hasGuess };
    }, sentences);
  });
  return offers;
}
