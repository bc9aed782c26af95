import { hashText, mix } from '../hash.ts';
import { isEntityTag, isTag, NUMBER_TAG, type Token } from '../text/token.ts';
import { dictionaryClassOf, type Lexicon, tagPairOf, usualTagOf } from './lexicon.ts';
import type { Sequence } from './linear-model.ts';
import { TAGS } from './parse.ts';
import { type Columns, createColumns, Templates } from './templates.ts';

// `usual` and `tags` are the word's tags in the treebank, `listed` its class in the dictionary, and
// `firstEntry` and `lastEntry` what both say of its first and last character.
const ATTRIBUTES = [
  ...(['word', 'shape', 'size', 'usual', 'tags', 'listed', 'firstEntry', 'lastEntry'] as const),
  ...(['prefix1', 'prefix2', 'prefix3', 'suffix1', 'suffix2', 'suffix3', 'suffix4'] as const),
];

/** What can be said of words before they are tagged. */
export type Words = Columns<(typeof ATTRIBUTES)[number]>;

const TEMPLATES = new Templates<keyof Words>(
  `word, word-1, word+1, word-2, word+2, word-1 word, word word+1, word shape,
  prefix1, prefix2, prefix3, suffix1, suffix2, suffix3, suffix4, prefix1 size, suffix1 size,
  suffix1-1, suffix2-1, suffix2+1, prefix1+1, shape size, shape-1 shape shape+1, shape tags, tags listed,
  listed size, firstEntry size, lastEntry size, tags-1, tags+1, usual+1 usual+2, usual-2 usual-1,
  tags usual+1, tags usual-1, usual-1 usual usual+1, word usual+1, word usual-1, word usual+1 usual+2,
  word-1 tags, word+1 tags`.split(/,\s+/),
  'tag',
);

export function describeWords(tokens: readonly Token[], lexicon: Lexicon): Words {
  const words = createColumns(ATTRIBUTES, tokens.length);
  const prefixes = [words.prefix1, words.prefix2, words.prefix3];
  const suffixes = [words.suffix1, words.suffix2, words.suffix3, words.suffix4];
  for (let i = 0; i < tokens.length; i++) {
    const { text } = tokens[i];
    // The treebanks have no entities, and a number is the nearest thing.
    const word = isEntityTag(tokens[i].word) ? NUMBER_TAG : tokens[i].word;
    words.word[i] = hashText(word);
    words.shape[i] = isTag(word) ? 0 : shapeOf(text, word);
    words.size[i] = Math.min(word.length, 5);
    const entry = lexicon.find(words.word[i]);
    words.usual[i] = usualTagOf(entry);
    words.tags[i] = tagPairOf(entry);
    words.listed[i] = dictionaryClassOf(entry);
    words.firstEntry[i] = lexicon.find(hashText(word.slice(0, 1)));
    words.lastEntry[i] = lexicon.find(hashText(word.slice(-1)));
    for (let size = 0, prefix = 0, suffix = 0; size < suffixes.length; size++) {
      if (size < word.length) {
        prefix = mix(prefix, word.charCodeAt(size));
        suffix = mix(suffix, word.charCodeAt(word.length - 1 - size));
      }
      if (size < prefixes.length) prefixes[size][i] = prefix;
      suffixes[size][i] = suffix;
    }
  }
  return words;
}

/** The features from which a CRF tags the words. */
export function taggingSequence(words: Words): Sequence {
  const { length } = words.word;
  return { length, labelCount: TAGS.length, features: TEMPLATES.hash(words) };
}

/** Hashes the runs of capitals, small letters, digits and so on, so that Paris and Rome are alike. */
function shapeOf(text: string, word: string): number {
  let shape = 0;
  for (let i = 0, previous = ''; i < text.length; i++) {
    const kind = text[i] === word[i] ? kindOf(text[i]) : 'A';
    if (kind !== previous) shape = mix(shape, kind.charCodeAt(0));
    previous = kind;
  }
  return shape;
}

function kindOf(character: string): string {
  if (character >= '0' && character <= '9') return '0';
  if (character < 'a') return '.';
  if (character < '\u3040') return character < '\u2000' ? 'a' : '.';
  return character < 'ァ' ? 'あ' : character <= 'ヾ' ? 'ア' : '字';
}
