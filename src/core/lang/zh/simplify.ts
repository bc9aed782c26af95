import type { Analyser } from '../../syntax/analyser.ts';
import { dictionaryClassOf, usualTagOf } from '../../syntax/lexicon.ts';
import { TAGS } from '../../syntax/parse.ts';
import type { Token } from '../../text/token.ts';

const LONGEST_WORD = 4;
const VERB = TAGS.indexOf('VERB');

/**
 * Rewrites Traditional characters in place. A few are Simplified characters too (乾隆 but 乾杯, 著名 but 看著):
 * these stay in a dictionary word, and otherwise change only on evidence.
 */
export function simplify(characters: readonly Token[], analyser: Analyser): void {
  const undecided: [number, string][] = [];
  let isTraditional = false;
  characters.forEach((character, at) => {
    const variant = analyser.variant(character.word);
    if (variant?.ambiguous) {
      undecided.push([at, variant.standard]);
    } else if (variant) {
      character.word = character.text = variant.standard;
      isTraditional = true;
    }
  });
  for (const [at, standard] of undecided) {
    const character = characters[at];
    const asWritten = longestWordAround(characters, at, character.word, analyser);
    const asStandard = longestWordAround(characters, at, standard, analyser);
    const marksAspect =
      standard === '着' && at > 0 && usualTagOf(analyser.lookUp(characters[at - 1].word)) === VERB;
    if (asStandard > asWritten || (asWritten === 0 && (isTraditional || marksAspect))) {
      character.word = character.text = standard;
    }
  }
}

/** The length of the longest dictionary word of several characters that has `spelling` at `at`, or 0. */
function longestWordAround(
  characters: readonly Token[],
  at: number,
  spelling: string,
  analyser: Analyser,
): number {
  for (let size = LONGEST_WORD; size > 1; size--) {
    for (let first = Math.max(0, at - size + 1); first <= at && first + size <= characters.length; first++) {
      let word = '';
      for (let i = first; i < first + size; i++) word += i === at ? spelling : characters[i].word;
      if (dictionaryClassOf(analyser.lookUp(word)) > 0) return size;
    }
  }
  return 0;
}
