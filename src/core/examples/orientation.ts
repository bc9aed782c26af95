// How a rule's span lies against what comes before and after it in the target: the hierarchical
// lexicalised reordering of Galley and Manning (2008).
import type { ExampleSide } from './example.ts';

export const Orientation = { monotone: 0, swap: 1, discontinuous: 2 } as const;
export const ORIENTATIONS = 3;
export const Side = { previous: 0, next: 1 } as const;
export const SIDES = 2;

const STEPS_PER_NAT = 2.5;

/** Packs the six probabilities, previous side first, as costs of four bits. */
export function packOrientations(probabilities: ArrayLike<number>): number {
  let packed = 0;
  for (let i = 0; i < SIDES * ORIENTATIONS; i++) {
    packed |= Math.min(15, Math.round(-Math.log(probabilities[i]) * STEPS_PER_NAT)) << (4 * i);
  }
  return packed;
}

/** For rules that no count speaks of. */
export const USUAL_ORIENTATIONS = packOrientations([0.65, 0.12, 0.23, 0.65, 0.12, 0.23]);

export function orientationCost(packed: number, side: number, orientation: number): number {
  return ((packed >> (4 * (side * ORIENTATIONS + orientation))) & 15) / STEPS_PER_NAT;
}

/** A span of one side of an example. */
export interface SideSpan {
  side: ExampleSide;
  start: number;
  end: number;
}

/**
 * Grows a block away from the second span, until one is found that touches the first. The two translate each
 * other. With the source's first, this judges by the neighbours in the target; swapped, by those in the source.
 */
export function observeOrientation(
  { side: source, start, end }: SideSpan,
  other: SideSpan,
  side: number,
): number {
  const target = other.side;
  const step = side === Side.previous ? -1 : 1;
  let blockStart = source.length;
  let blockEnd = 0;
  let links = 0;
  let position = side === Side.previous ? other.start - 1 : other.end;
  for (; position >= 0 && position < target.length; position += step) {
    if (!target.isAligned(position)) continue;
    blockStart = Math.min(blockStart, target.linkStarts[position]);
    blockEnd = Math.max(blockEnd, target.linkEnds[position]);
    links += target.linksWithin(position, position + 1);
    if (blockStart < start && blockEnd > end) return Orientation.discontinuous;
    if (source.linksWithin(blockStart, blockEnd) !== links) continue;
    const isBefore = blockEnd <= start;
    if ((isBefore ? source.linksWithin(blockEnd, start) : source.linksWithin(end, blockStart)) === 0) {
      return isBefore === (side === Side.previous) ? Orientation.monotone : Orientation.swap;
    }
  }
  const beyond =
    side === Side.previous ? source.linksWithin(0, start) : source.linksWithin(end, source.length);
  return links === 0 && beyond === 0 ? Orientation.monotone : Orientation.discontinuous;
}
