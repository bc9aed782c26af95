import { InputError } from '../errors.ts';

/** Elements may nest this deep, which is also where browsers stop. */
export const DEEPEST_MARKUP = 512;

export function checkDepth(depth: number): void {
  if (depth > DEEPEST_MARKUP) throw new InputError(`the markup is nested more than ${DEEPEST_MARKUP} deep`);
}
