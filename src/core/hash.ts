// Stored models are keyed by these functions, so changing one is a change of format.

/** Folds one more 32-bit value into a running hash. Order matters. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ Math.imul(value, 0x9e3779b1), 0x85ebca6b);
  return ((product ^ (product >>> 15)) + 0x27d4eb2f) | 0;
}

/** A signed 32-bit hash of a string. Different seeds give independent hashes. */
export function hashText(text: string, seed = 0x51ed270b): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return mix(hash, text.length);
}
