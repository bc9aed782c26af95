export type Column =
  | Int8Array
  | Uint8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array;

/** The array itself if it holds `length` items, else a copy with room to spare. */
export function withRoom<T extends Column>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Type = array.constructor as new (length: number) => T;
  const larger = new Type(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}

/** Items sorted into groups: group g is `order[starts[g]]` up to `order[starts[g + 1]]`. */
export interface Groups {
  starts: Uint32Array;
  order: Uint32Array;
}

/** A stable counting sort of item numbers by their group. */
export function groupItems(itemCount: number, groupCount: number, groupOf: (item: number) => number): Groups {
  const starts = new Uint32Array(groupCount + 1);
  for (let item = 0; item < itemCount; item++) starts[groupOf(item) + 1]++;
  for (let group = 0; group < groupCount; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  const order = new Uint32Array(itemCount);
  for (let item = 0; item < itemCount; item++) order[next[groupOf(item)]++] = item;
  return { starts, order };
}
