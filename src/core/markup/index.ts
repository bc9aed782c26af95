/** Elements may nest this deep, which is also where browsers stop. */
export const DEEPEST_MARKUP = 512;
