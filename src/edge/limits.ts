import { ApiError } from './errors.ts';

const MB = 2 ** 20;

/** What one request may ask for. Characters are UTF-16 code units, summed over its texts. */
export const REQUEST_LIMITS = {
  bodyBytes: MB,
  texts: 1000,
  characters: 100_000,
  /** An explanation is some hundred times the size of its text. */
  explainedCharacters: 5000,
  alternatives: 10,
};

/** What all the requests of an isolate share. The platform ends an isolate at 128 MB, garbage included. */
export const ISOLATE_LIMITS = {
  keptBytes: 40 * MB,
  pinnedBytes: 4 * MB,
  resultBytes: 2 * MB,
  /** Of long requests in progress, whose tokens take far more room than their text. */
  characters: 100_000,
};

export const SECONDS = {
  manifestKept: 5,
  edgeCacheWait: 1,
  storageWait: 10,
  longRequestWait: 60,
};

export function checkSize(texts: readonly string[], explain = false): void {
  const check = (count: number, limit: number, what: string): void => {
    if (count > limit)
      throw new ApiError('too_large', `${count} ${what}; send at most ${limit} in a request`);
  };
  const characters = countCharacters(texts);
  check(texts.length, REQUEST_LIMITS.texts, 'texts');
  check(characters, REQUEST_LIMITS.characters, 'characters');
  if (explain) check(characters, REQUEST_LIMITS.explainedCharacters, 'characters to explain');
}

export function countCharacters(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
