import { VECTOR_SIZE } from '../../core/model/word-vectors.ts';

const CLASSES = 100;
/** The commonest words are function words, and each is a class by itself. */
const SINGLE_WORDS = CLASSES * 0.4;
const ITERATIONS = 8;

/** Clusters word vectors by spherical k-means, starting from the commonest words. */
export function clusterWords(vectors: Int8Array): Uint8Array {
  const classes = Uint8Array.from({ length: vectors.length / VECTOR_SIZE }, (_, word) =>
    Math.min(word, CLASSES - 1),
  );
  if (classes.length <= CLASSES) return classes;
  let centres = Float32Array.from(vectors.subarray(0, CLASSES * VECTOR_SIZE));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const sums = new Float32Array(centres.length);
    for (let word = SINGLE_WORDS; word < classes.length; word++) {
      const vector = vectors.subarray(word * VECTOR_SIZE, (word + 1) * VECTOR_SIZE);
      classes[word] = nearestCentre(vector, centres);
      // Common words have surer vectors.
      vector.forEach((value, i) => (sums[classes[word] * VECTOR_SIZE + i] += value / Math.sqrt(word)));
    }
    centres = sums;
    for (let at = 0; at < sums.length; at += VECTOR_SIZE) {
      const centre = sums.subarray(at, at + VECTOR_SIZE);
      const norm = Math.hypot(...centre) || 1;
      centre.set(centre.map((value) => value / norm));
    }
  }
  return classes;
}

function nearestCentre(vector: Int8Array, centres: Float32Array): number {
  let [nearest, highest] = [SINGLE_WORDS, -Infinity];
  for (let centre = SINGLE_WORDS; centre < CLASSES; centre++) {
    let product = 0;
    for (let i = 0; i < VECTOR_SIZE; i++) product += vector[i] * centres[centre * VECTOR_SIZE + i];
    if (product > highest) [nearest, highest] = [centre, product];
  }
  return nearest;
}
