/**
 * By target. A tenth of the everyday dev sentences fall below each confidence, which is a chrF, and so is lower in
 * an unspaced script for as good a translation.
 */
export function doubtfulBelow(isSpaced: boolean): number {
  return isSpaced ? 0.35 : 0.19;
}
