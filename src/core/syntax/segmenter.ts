// Word segmentation as a CRF that labels each character with its place in a word.
import { hashText, mix } from '../hash.ts';
import type { Token } from '../text/token.ts';
import { dictionaryClassOf, type Lexicon, usualTagOf } from './lexicon.ts';
import { labelChain, scoreLabels, type Sequence } from './linear-model.ts';
import { createColumns, Templates } from './templates.ts';

/**
 * Pairs of characters that are always one word (true) or always two (false), wherever the CRF puts a boundary
 * on both sides of them. A consistent analysis helps translation more than a faithful one.
 */
export type FixedPairs = Readonly<Record<string, boolean>>;

/** Longer words are not looked up. */
export const LONGEST_LEXICON_WORD = 6;
/** The same for words that start in katakana, which take a character for each syllable. */
export const LONGEST_LOANWORD = 10;

// ALONE is the lowest label, so a segmenter without weights leaves every character by itself.
const [ALONE, FIRST, MIDDLE, LAST] = [0, 1, 2, 3];
const [LETTER, NUMERAL, OTHER, HIRAGANA, KATAKANA] = [0, 1, 2, 3, 4];
/** The first range is in the second, and many times quicker to test. */
const JOINABLE = /^[\u4E00-\u9FFFぁ-ゖァ-ヺ]$|^[\p{Lo}々〇ーゝゞヽヾ]$/u;
const NUMERALS = '〇零一二两三四五六七八九十百千万亿';
/** The seed of `hashText`. */
const EMPTY_HASH = 0x51ed270b;

// `starts`, `ends` and `spans` are the lengths of the longest dictionary words that start at, end at and
// run through a character; `known…` are the same for the treebank. `single` to `triple` are the entries of
// the one to three characters from there on.
const ATTRIBUTES = [
  ...(['char', 'kind', 'repeats', 'single', 'pair', 'triple'] as const),
  ...(['starts', 'ends', 'spans', 'knownStarts', 'knownEnds', 'knownSpans'] as const),
];
const TEMPLATES = new Templates<(typeof ATTRIBUTES)[number]>(
  `char-2, char-1, char, char+1, char+2, char-2 char-1, char-1 char, char char+1, char+1 char+2, char-1 char+1,
  kind-1 kind kind+1, repeats repeats+1, single-1 single, single single+1, pair-2, pair-1, pair, pair+1,
  triple-2, triple-1, triple, pair-1 pair, starts ends spans, knownStarts knownEnds knownSpans,
  starts knownStarts ends-1 knownEnds-1, ends knownEnds starts+1 knownStarts+1,
  starts ends spans knownStarts knownEnds knownSpans, starts-1 ends-1 starts ends starts+1 ends+1,
  char starts, char ends, char spans, char knownStarts knownEnds, char pair-2, char pair+1,
  char-1 starts ends, char+1 starts ends`.split(/,\s+/),
  'segment',
);

/** `characters` are single characters, and the tokens that never join: numbers, Latin words, punctuation. */
export function describeCharacters(characters: readonly Token[], lexicon: Lexicon): Sequence {
  const { length } = characters;
  const columns = createColumns(ATTRIBUTES, length);
  const { char, kind, repeats } = columns;
  for (let i = 0; i < length; i++) {
    const { word } = characters[i];
    char[i] = hashText(word);
    kind[i] = kindOf(word);
    repeats[i] = i > 0 && char[i] === char[i - 1] ? 1 : i > 1 && char[i] === char[i - 2] ? 2 : 0;
  }
  const entries = [columns.single, columns.pair, columns.triple];
  for (let first = 0; first < length; first++) {
    // `hashText` of each longer word in turn, without making its string.
    let prefix = EMPTY_HASH;
    const limit = Math.min(
      length,
      first + (kind[first] === KATAKANA ? LONGEST_LOANWORD : LONGEST_LEXICON_WORD),
    );
    for (let last = first; last < limit && kind[last] !== OTHER; last++) {
      const size = last - first + 1;
      prefix = mix(prefix, characters[last].word.charCodeAt(0));
      const entry = lexicon.find(mix(prefix, size));
      const inDictionary = dictionaryClassOf(entry) > 0;
      if (size <= entries.length)
        entries[size - 1][first] = usualTagOf(entry) * 64 + dictionaryClassOf(entry);
      if (size === 1) continue;
      if (inDictionary) markWord(first, last, columns.starts, columns.spans, columns.ends);
      if (usualTagOf(entry) >= 0)
        markWord(first, last, columns.knownStarts, columns.knownSpans, columns.knownEnds);
    }
  }
  return { length, labelCount: 4, features: TEMPLATES.hash(columns) };
}

function kindOf(character: string): number {
  if (!JOINABLE.test(character)) return OTHER;
  if (character >= 'ぁ' && character <= 'ヾ') return character < 'ァ' ? HIRAGANA : KATAKANA;
  return NUMERALS.includes(character) ? NUMERAL : LETTER;
}

function markWord(
  first: number,
  last: number,
  starts: Int32Array,
  spans: Int32Array,
  ends: Int32Array,
): void {
  const size = last - first + 1;
  starts[first] = size;
  for (let i = first + 1; i < last; i++) spans[i] = Math.max(spans[i], size);
  ends[last] = Math.max(ends[last], size);
}

/** The labels that training aims for, given the characters of each word. */
export function placesInWords(words: readonly (readonly Token[])[]): Uint8Array {
  const places = words.flatMap((word) =>
    word.map((character, i) => {
      const continuesWord = i > 0 && canJoin(word[i - 1], character);
      const wordContinues = i + 1 < word.length && canJoin(character, word[i + 1]);
      return continuesWord ? (wordContinues ? MIDDLE : LAST) : wordContinues ? FIRST : ALONE;
    }),
  );
  return Uint8Array.from(places);
}

/** `granularity` is Chang's bias: it is added to the score of every word, so more of it gives shorter words. */
export function labelPlaces(
  characters: readonly Token[],
  lexicon: Lexicon,
  weights: Int8Array,
  granularity: number,
): Uint8Array {
  const sequence = describeCharacters(characters, lexicon);
  const scores = scoreLabels(sequence, weights);
  for (let row = 0; row < scores.length; row += sequence.labelCount) {
    scores[row + ALONE] += granularity;
    scores[row + FIRST] += granularity;
  }
  return labelChain(sequence, weights, scores);
}

/** Makes words of characters, given each one's place in its word. */
export function joinCharacters(
  characters: readonly Token[],
  places: Uint8Array,
  fixedPairs: FixedPairs,
): Token[] {
  const continues = (i: number): boolean =>
    i > 0 && i < places.length && places[i] >= MIDDLE && canJoin(characters[i - 1], characters[i]);
  for (let i = 1; i < places.length; i++) {
    if (continues(i - 1) || continues(i + 1)) continue;
    const whole = fixedPairs[characters[i - 1].word + characters[i].word];
    if (typeof whole === 'boolean') places[i] = whole ? LAST : ALONE;
  }
  const words: Token[] = [];
  characters.forEach((character, i) => {
    if (continues(i)) {
      const word = words[words.length - 1];
      word.word = word.text += character.text;
      word.end = character.end;
    } else {
      words.push({ ...character });
    }
  });
  return words;
}

export function canJoin(left: Token, right: Token): boolean {
  return left.end >= right.start && JOINABLE.test(left.word) && JOINABLE.test(right.word);
}
