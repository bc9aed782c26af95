// A model as it lies in KV and R2.
import { MANIFEST_KEY, type Manifest } from './manifest.ts';
import type { ByteRange } from './model-reader.ts';

/** A manifest, with what deploying it adds. A plain manifest is a release too. */
export interface Release extends Manifest {
  /** The objects that were too large for one upload. Each is stored as parts of `partBytes`. */
  split?: { objects: string[]; partBytes: number };
  /** Set if the model was deployed because no other was named. */
  isDefault?: boolean;
  /** The object that holds the release before this one. */
  previous?: string;
}

/** Where a Worker finds its release while the one under `MANIFEST_KEY` is for another version of the code. */
export const standbyKey = (format: number): string => `${MANIFEST_KEY}-format-${format}`;

/** The stored objects, and the ranges within them, that hold a range of one of the model's objects. */
export function storedRanges(
  { split }: Pick<Release, 'split'>,
  object: string,
  range: ByteRange,
): { key: string; range: ByteRange }[] {
  if (!split?.objects.includes(object)) return [{ key: object, range }];
  const pieces = [];
  for (let start = range.offset, end = start + range.length; start < end;) {
    const offset = start % split.partBytes;
    const length = Math.min(end - start, split.partBytes - offset);
    pieces.push({ key: `${object}.part-${Math.floor(start / split.partBytes)}`, range: { offset, length } });
    start += length;
  }
  return pieces;
}

/** The format of a stored release, which may be one that this code cannot parse. */
export function formatOf(text: string): number | undefined {
  try {
    return (JSON.parse(text) as Manifest).format;
  } catch {
    return undefined;
  }
}
