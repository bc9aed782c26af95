/** A place in the user's cache folder, which is all that an installed Reibun writes to unasked. */
export function cachePath(...names: string[]): string;
