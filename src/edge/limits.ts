import { DIVIDER } from '../core/markup/structure.ts';
import { ApiError } from './errors.ts';

const MB = 2 ** 20;

/** What one request may ask for, summed over its texts. Characters are UTF-16 code units. */
export const REQUEST_LIMITS = {
  bodyBytes: MB,
  texts: 1000,
  /** In UTF-8, where a byte of Chinese and a byte of English are about as much work. */
  textBytes: 300_000,
  /** With networks the best effort takes about ten times the CPU, and the platform ends a request after 30 s of it. */
  bestTextBytes: 30_000,
  /** Lines, sentences and the like. Each takes some room until the answer is written, however short it is. */
  segments: 10_000,
  /** An explanation is some hundred times the size of its text. */
  explainedCharacters: 5000,
  alignedCharacters: 50_000,
  alternatives: 10,
  /** Characters times alternatives, since each alternative of a sentence has words of its own. */
  alternativeCharacters: 300_000,
  ignoredTags: 200,
  glossaryTerms: 5000,
  /** Of one term, and of its translation. */
  termCharacters: 200,
  /** Of all the terms, which are searched through a node for each character. */
  glossaryCharacters: 60_000,
  /** What a glossary could turn the texts and their alternatives into. */
  expandedCharacters: 5_000_000,
  /** The platform opens six connections at once. The free plan allows 50 subrequests, and the edge cache may take 40. */
  fallbackCalls: 6,
};

/** What all the requests of an isolate share. The platform ends an isolate at 128 MB, garbage included. */
export const ISOLATE_LIMITS = {
  /** Of cores and shards together. V8's heap, with its garbage, takes up to 40 MB more. */
  keptBytes: 47 * MB,
  /** Two directions of the largest model. */
  coreBytes: 48e6,
  pinnedBytes: 4 * MB,
  /** What stays on the heap counts twice, as V8 lets as much garbage gather again. */
  resultBytes: MB,
  /** Of long requests in progress, whose tokens take far more room than their text. */
  characters: 25_000,
  /** Of long requests that wait for their turn. More would not get it in time. */
  waitingCharacters: 2_000_000,
};

export const SECONDS = {
  manifestKept: 5,
  edgeCacheWait: 1,
  storageWait: 10,
  longRequestWait: 60,
};

/** So many characters are within the limit in any script, since none takes over three bytes. */
export const SURE_CHARACTERS = REQUEST_LIMITS.textBytes / 3;

/** What ends a line, a sentence, a cell or a tag. One that only leads to a tag is captured. */
const BREAK = new RegExp(
  String.raw`(?:[!?…。！？\t\n\r\u2028\u2029|>]|\.(?!\w))[\s.!?…。！？|>]*(<)?|${DIVIDER.source}`,
  'g',
);

interface CostlyOptions {
  explain?: boolean;
  alignment?: boolean;
  ignoreTags?: readonly string[];
  alternatives?: number;
  glossary?: Readonly<Record<string, string>>;
}

export function checkSize(texts: readonly string[], options: CostlyOptions = {}): void {
  const { explain, alignment, ignoreTags = [], alternatives = 0, glossary = {} } = options;
  const characters = countCharacters(texts);
  checkCount(texts.length, REQUEST_LIMITS.texts, 'texts');
  if (characters > SURE_CHARACTERS) {
    checkCount(countBytes(texts), REQUEST_LIMITS.textBytes, 'bytes of text');
  }
  if (characters > REQUEST_LIMITS.segments) {
    checkCount(countSegments(texts), REQUEST_LIMITS.segments, 'lines and sentences');
  }
  if (explain) checkCount(characters, REQUEST_LIMITS.explainedCharacters, 'characters to explain');
  if (alignment) checkCount(characters, REQUEST_LIMITS.alignedCharacters, 'characters to align');
  const mostWithAlternatives = Math.floor(REQUEST_LIMITS.alternativeCharacters / alternatives);
  checkCount(characters, mostWithAlternatives, `characters with ${alternatives} alternatives`);
  checkCount(ignoreTags.length, REQUEST_LIMITS.ignoredTags, 'tags to ignore');
  checkCount(
    countCharacters(Object.keys(glossary)),
    REQUEST_LIMITS.glossaryCharacters,
    'characters of terms',
  );
  const growth = Math.max(
    1,
    ...Object.entries(glossary).map(([term, target]) => target.length / term.length),
  );
  if (characters * growth * (1 + alternatives) > REQUEST_LIMITS.expandedCharacters) {
    throw new ApiError('too_large', 'this glossary could make the answer too long; send less text at a time');
  }
}

export function checkCount(count: number, limit: number, what: string): void {
  if (count > limit) throw new ApiError('too_large', `${count} ${what}; send at most ${limit} in a request`);
}

export function countCharacters(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}

export function countBytes(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + new TextEncoder().encode(text).length, 0);
}

/** An estimate, since a limit must be checked without the work that it guards against. */
export function countSegments(texts: readonly string[]): number {
  let count = 0;
  for (const text of texts) for (const [, tag] of text.matchAll(BREAK)) if (!tag) count++;
  return count;
}
