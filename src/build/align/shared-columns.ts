import { shared } from '../columns.ts';

export function sharedCopy<T extends Uint8Array | Int16Array | Int32Array>(
  Type: Parameters<typeof shared<T>>[0],
  values: T,
): T {
  const copy = shared(Type, values.length);
  copy.set(values);
  return copy;
}

/** Adds the other columns into the first. */
export function sumColumns<T extends Float32Array | Float64Array>([total, ...others]: T[]): T {
  for (const other of others) for (let i = 0; i < total.length; i++) total[i] += other[i];
  return total;
}
