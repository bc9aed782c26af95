// Where a sentence's way through the pivot language meets the rest of its passage's work.
import type { Effort } from '../decode/settings.ts';
import type { OutputWord } from '../lang/language.ts';
import type { Selection } from '../model/manifest.ts';
import { firstIndex } from './first-index.ts';
import type { Term } from './glossary.ts';
import type { Offer } from './leg.ts';
import type { Part } from './part.ts';
import type { PassageText, Wording } from './passage.ts';
import { isWorthTransfer, prefersTransfer, type Proposal } from './select-route.ts';
import type { Rounds } from './steps.ts';
import type { Transfer, TransferInput } from './transfer.ts';

export interface Detour {
  transfer: Transfer;
  /** Without it, the pair has no model of its own. */
  selection: Selection | undefined;
  effort: Effort;
}

export function inputOf(
  { range }: Part,
  { text, isLabel }: PassageText,
  terms: readonly Term[],
): TransferInput {
  const from = (offset: number): number => firstIndex(terms, ({ start }) => start >= offset);
  const own = terms
    .slice(from(range[0]), from(range[1]))
    .map((term) => ({ ...term, start: term.start - range[0], end: term.end - range[0] }));
  return { text: text.slice(...range), terms: own, isLabel, range };
}

/** What a part has in place of its own translation, if anything. */
export function* takeDetour(
  { transfer, selection, effort }: Detour,
  part: Part,
  translate: (transfer: Transfer) => Rounds<Offer>,
): Rounds<Partial<Part> | undefined> {
  // What the user taught this direction is unknown to the legs.
  if (selection && (part.isTaught || !isWorthTransfer(selection, part.confidence, effort))) return undefined;
  const offer = yield* translate(transfer);
  if (selection && !prefersTransfer(selection, proposalOf(part), proposalOf(offer))) return undefined;
  return { ...offer, explanation: offer.choices[0].explanation, via: transfer.via };
}

function proposalOf({ choices: [best], confidence }: Offer): Proposal {
  return { text: best.word().text, confidence };
}

/** A wording of a part as the decoder would have given it. */
export function asOutputWords({ text, words }: Wording, { pieces }: Part): OutputWord[] {
  return words.map(({ start, end, source, verbatim }) => ({
    text: text.slice(start, end),
    verbatim,
    source: source && pieces[firstIndex(pieces, (piece) => piece.end > source[0])],
  }));
}
