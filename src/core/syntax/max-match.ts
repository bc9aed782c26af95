// Forward maximum matching, with the back-one-character check of Wang and others (IWSLT 2008).
import { hashText } from '../hash.ts';
import type { Token } from '../text/token.ts';
import { type Lexicon, usualTagOf } from './lexicon.ts';
import { canJoin, LONGEST_LEXICON_WORD } from './segmenter.ts';

interface Match {
  end: number;
  /** A word that the treebank uses beats one that only the dictionary lists, which beats a lone character. */
  merit: number;
}

/** The characters of each word. */
export function matchLongestWords(characters: readonly Token[], lexicon: Lexicon): Token[][] {
  const match = (start: number, limit = start + LONGEST_LEXICON_WORD): Match => {
    let word = '';
    let longest = { end: start + 1, merit: 0 };
    for (let last = start; last < Math.min(limit, characters.length); last++) {
      if (last > start && !canJoin(characters[last - 1], characters[last])) break;
      const entry = lexicon.find(hashText((word += characters[last].word)));
      if (entry)
        longest = { end: last + 1, merit: 2 * Number(usualTagOf(entry) >= 0) + Number(last > start) };
    }
    return longest;
  };
  const words: Token[][] = [];
  for (let start = 0; start < characters.length;) {
    let word = match(start);
    if (word.end > start + 1) {
      // The last character may begin the next word instead: 研究 生命, not 研究生 命.
      const [shorter, overlapping, next] = [match(start, word.end - 1), match(word.end - 1), match(word.end)];
      const isAmbiguous = shorter.end === word.end - 1 && overlapping.end >= next.end;
      if (isAmbiguous && shorter.merit + overlapping.merit > word.merit + next.merit) word = shorter;
    }
    words.push(characters.slice(start, word.end));
    start = word.end;
  }
  return words;
}
