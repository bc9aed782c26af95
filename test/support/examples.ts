import { Interner } from '../../src/build/columns.ts';
import { Example } from '../../src/core/examples/example.ts';
import { kindOfWord } from '../../src/core/examples/word-kind.ts';
import { getLanguage } from '../../src/core/lang/index.ts';
import { NO_HEAD } from '../../src/core/syntax/parse.ts';

/** A zh→en example from spaced words and links such as `0-0 1-2`. Capitalised English words are names. */
export function makeExample(source: string, target: string, links: string, targetHeads: number[] = []) {
  const example = new Example();
  const words = new Interner();
  const idsOf = (text: string) => Int32Array.from(text.split(' '), (word) => words.add(word));
  for (const [side, ids] of [
    [example.source, idsOf(source)],
    [example.target, idsOf(target)],
  ] as const) {
    side.length = ids.length;
    side.words.set(ids);
    side.heads.fill(NO_HEAD, 0, ids.length);
  }
  example.target.heads.set(targetHeads);
  example.links.set(links.split(/[ -]/).map(Number));
  example.linkCount = links.split(' ').length;
  const kinds = (code: string) =>
    Uint8Array.from(words.texts, (word) => kindOfWord(getLanguage(code), word, /^[A-Z][a-z]/.test(word)));
  example.index(kinds('zh'), kinds('en'));
  return { example, words: words.texts, idsOf, kinds };
}
