// An index keeps only the hashes of its rules' source sides, so they are found again where they came from.
import { LONGEST_EXAMPLE } from '../../core/examples/example.ts';
import { forEachTreelet, LONGEST_FREE_SPAN, LONGEST_PHRASE, Pattern } from '../../core/examples/pattern.ts';
import { hashWords, Key } from '../../core/model/keys.ts';
import { rankOf } from '../../core/model/layer.ts';
import { Forest } from '../../core/syntax/forest.ts';
import { PairIndex } from '../pair-index.ts';
import type { StoredLayer } from './stored-layer.ts';

/** All of it is overwritten for the next one. */
export interface SourceSide {
  key: Key;
  pattern: Pattern;
  /** The ranks of the sentence that the pattern lies in. */
  ranks: Int32Array;
  /** Whether it is a word or a dictionary's entry, which has no smaller rules to fall back on. */
  isEntry: boolean;
}

/** Visits once each word, each of the `entries`, and each phrase and treelet of the layer's examples. */
export function forEachSourceSide(
  stored: StoredLayer,
  entries: Iterable<readonly string[]>,
  visit: (side: SourceSide) => void,
): void {
  const { sourceVocabulary } = stored.layer;
  const seen = new PairIndex();
  const pattern = new Pattern();
  const side = { key: new Key(), pattern, ranks: new Int32Array(LONGEST_EXAMPLE), isEntry: true };
  const hashes = { hashes: new Int32Array(LONGEST_EXAMPLE), checks: new Int32Array(LONGEST_EXAMPLE) };
  const visitIfNew = (): void => {
    const { size } = seen;
    side.key.ofRules(hashes, pattern);
    if (seen.add(side.key.hash, side.key.check) === size) visit(side);
  };

  const vocabulary = Array.from({ length: sourceVocabulary.size }, (_, rank) => sourceVocabulary.word(rank));
  for (const words of [...vocabulary.map((word) => [word]), ...entries]) {
    const own = hashWords(words);
    hashes.hashes.set(own.hashes);
    hashes.checks.set(own.checks);
    side.ranks.set(words.map((word) => rankOf(sourceVocabulary, word)));
    pattern.span(0, words.length);
    visitIfNew();
  }

  side.isEntry = false;
  const ofRank = hashWords(vocabulary);
  const forest = new Forest();
  for (const { source } of stored.examples()) {
    const { words, heads, length } = source;
    for (let i = 0; i < length; i++) {
      side.ranks[i] = words[i];
      hashes.hashes[i] = ofRank.hashes[words[i]];
      hashes.checks[i] = ofRank.checks[words[i]];
    }
    forest.load(heads, length, LONGEST_FREE_SPAN);
    for (let start = 0; start < length; start++) {
      for (let end = start + 2; end <= Math.min(length, start + LONGEST_FREE_SPAN); end++) {
        pattern.span(start, end);
        if (end - start <= LONGEST_PHRASE) visitIfNew();
        forEachTreelet(forest, start, end, pattern, visitIfNew);
      }
    }
  }
}
