// Reuses the translation of a text with the same outline, changing only the variables that differ.
import type { Language, OutputWord } from '../lang/language.ts';
import { capitalise } from '../text/capitalise.ts';
import { applyEdits, type Edit } from '../text/edits.ts';
import { translateTag } from '../text/numbers.ts';
import type { Piece } from '../text/pieces.ts';
import { SPAN_MARK } from '../text/protected-spans.ts';
import { ENTITY_TAGS, isEntityTag, isTag, NUMBER_TAG } from '../text/token.ts';
import { hasTargetWord, type JobSetting } from '../translate/setting.ts';
import type { AlignedCorrection } from './corrections.ts';
import type { Outline, Variable } from './outline.ts';
import { valueOf } from './place-variables.ts';
import { readAlignment } from './stored-alignment.ts';

/** A stretch of the stored translation, which rendered `before` and must now render `variable`. */
export interface Change {
  start: number;
  end: number;
  before: string;
  variable: Variable;
  /** The words that agree with it. */
  agreeing: Edit[];
}

interface Languages {
  source: Language;
  target: Language;
}

const DIGITS = /\d+/g;
const ORDINAL_ENDINGS = ['th', 'st', 'nd', 'rd'];

/** In order. Undefined unless every variable that differs has its own sure place in the translation. */
export function listChanges(
  stored: AlignedCorrection,
  { key, variables }: Outline,
  setting: JobSetting,
): Change[] | undefined {
  const alignment = readAlignment(stored.alignment);
  if (alignment?.outline !== key || alignment.variables.length !== variables.length) return undefined;
  const changes = new Map<number, Change>();
  for (const [index, [before, ...places]] of alignment.variables.entries()) {
    const variable = variables[index];
    // Nothing says which place is whose, if the stored text has one variable twice.
    const isAmbiguous = alignment.variables.some(
      ([text], other) => text === before && variables[other].text !== variable.text,
    );
    if (isAmbiguous) return undefined;
    if (variable.text === before) continue;
    if (places.length === 0 || variable.text.includes(SPAN_MARK)) return undefined;
    // An end tag could land before its start.
    if (before.startsWith('</') !== variable.text.startsWith('</')) return undefined;
    for (const [start, end] of places) {
      const agreeing = listAgreeing(stored.translation, { start, end }, variable, setting);
      if (!agreeing) return undefined;
      changes.set(start, { start, end, before, variable, agreeing });
    }
  }
  return [...changes.values()].sort((a, b) => a.start - b.start);
}

/** Undefined if a count becomes one or stops being one, and the words around it cannot follow. */
function listAgreeing(
  translation: string,
  place: Pick<Change, 'start' | 'end'>,
  { kind, pieces: [piece] }: Variable,
  { source, target, layers }: JobSetting,
): Edit[] | undefined {
  const { inflection } = target;
  if (!inflection || kind !== 'ruled' || isEntityTag(piece.word)) return [];
  const isOne = valueOf(source, piece) === '1';
  if (isOne === inflection.one.test(translation.slice(place.start, place.end))) return [];
  return inflection.agreeWithCount(translation, place, isOne, {
    target,
    isKnown: (word) => hasTargetWord(layers, word),
  });
}

/** Whether the way to write a variable must be taken from the decoder's translation of its sentence. */
export function needsDecoder({ kind, pieces: [{ word }] }: Variable, { source, target }: Languages): boolean {
  // Chinese has two words for "two".
  if (kind === 'ruled') return !target.spaced && !isTag(word) && !/^\d/.test(word);
  return kind === 'ordinal' || source.spaced || !/^\p{sc=Latin}/u.test(word);
}

/** `decoded` is the decoder's translation of the input, if a change needs it. */
export function applyChanges(
  translation: string,
  changes: readonly Change[],
  decoded: readonly OutputWord[],
  languages: Languages,
): string {
  const edits = changes.flatMap((change) => {
    const { start, end, agreeing } = change;
    const written = translation.slice(start, end);
    const rendering = render(change, translation, decoded, languages);
    const isSpelledOut = written !== change.before && rendering !== change.variable.text;
    const text = isSpelledOut && /^\p{Lu}\p{Ll}+$/u.test(written) ? capitalise(rendering) : rendering;
    return [{ start, end, text }, ...agreeing];
  });
  return applyEdits(translation, edits);
}

function render(
  change: Change,
  translation: string,
  decoded: readonly OutputWord[],
  languages: Languages,
): string {
  const { source, target } = languages;
  const { kind, text, pieces } = change.variable;
  const [piece] = pieces;
  const written = translation.slice(change.start, change.end);
  // Their way of writing it is kept: a name in its own letters, a date in their order.
  const isCopied =
    kind === 'name' &&
    written === change.before &&
    (target.spaced ? source.romanise(text) === undefined : !/\p{sc=Han}/u.test(text));
  const kept = isCopied ? text : kind === 'name' ? undefined : withNewDigits(written, change);
  if (kept !== undefined) return kept;

  if (needsDecoder(change.variable, languages)) {
    const [start, end] = [piece.start, pieces.at(-1)!.end];
    const words = decoded.filter(
      (word) =>
        word.source &&
        word.source.start >= start &&
        word.source.start < end &&
        (word.text === '·' || !target.isFunctionWord(word.text)),
    );
    if (words.length > 0) return words.map((word) => word.text).join(target.spaced ? ' ' : '');
  }
  if (kind !== 'ruled') return (target.spaced && capitalise(source.romanise(text) ?? '')) || text;
  const ruled = translateTag(source, target, isTag(piece.word) ? piece : { ...piece, word: NUMBER_TAG });
  if (ruled !== undefined) return ruled;
  return piece.word === NUMBER_TAG ? withOwnMarks(piece, translation.slice(0, change.start), target) : text;
}

/** Digits with the target's decimal mark. The words before them tell an amount from a version. */
function withOwnMarks(number: Piece, before: string, target: Language): string {
  const words = before.trimEnd().split(' ').slice(-2);
  const written = target.detokenise([
    ...words.map((text) => ({ text, verbatim: false })),
    { text: number.text, verbatim: true, source: number },
  ]);
  return written.slice(-number.text.length);
}

/** Undefined unless only runs of digits changed, and the translation has each of them once. */
function withNewDigits(written: string, { before, variable }: Change): string | undefined {
  const shapeOf = (text: string): string => text.replace(/\s/g, '').replace(DIGITS, '0');
  const { word } = variable.pieces[0];
  // These do more than copy their digits: 12点 is "12 noon", and 5折 "50% off".
  if (word === ENTITY_TAGS.time || word === ENTITY_TAGS.discount) return undefined;
  if (shapeOf(before) !== shapeOf(variable.text)) return undefined;
  const [olds, news, present] = [before, variable.text, written].map(
    (text): string[] => text.match(DIGITS) ?? [],
  );
  const isOnce = (run: string, runs: string[]): boolean => runs.filter((other) => other === run).length === 1;
  if (!olds.every((run, i) => run === news[i] || (isOnce(run, olds) && isOnce(run, present))))
    return undefined;
  // The unit is within the stretch, and only the rule knows its other form: "1 dollar".
  if (/\d [a-záéíóúñ]{3}/.test(written) && olds.some((run, i) => (run === '1') !== (news[i] === '1')))
    return undefined;
  return written.replace(/(\d+)((?:st|nd|rd|th)\b)?/g, (whole, run: string, ending?: string) => {
    const fresh = news[olds.indexOf(run)] as string | undefined;
    return fresh === undefined ? whole : fresh + (ending ? ordinalEnding(fresh) : '');
  });
}

function ordinalEnding(digits: string): string {
  return (digits.at(-2) !== '1' && ORDINAL_ENDINGS[Number(digits.at(-1))]) || 'th';
}
