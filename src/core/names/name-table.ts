// A dictionary's names are filed by their text, so they are found however the segmenter cut them. Each is one
// short record, in the shards of words that the corpus lacks, which ordinary sentences never read.
import { hashText } from '../hash.ts';
import { Key } from '../model/keys.ts';
import { SPARE_RANKS } from '../model/layer.ts';

const KEY_SPACE = 0x6e616d65;

/** What the language model sees in place of a rare name. No token holds a line break. */
export const NAME_TAG = '\n<name>';

/** `name` is its `Token.word`s, run together. */
export function keyOfName(name: string): Key {
  return new Key().begin(KEY_SPACE).add(hashText(name), hashText(name, KEY_SPACE));
}

export function rankOfName(name: string, vocabularySize: number): number {
  return vocabularySize + (hashText(name) & (SPARE_RANKS - 1));
}
