// The treebank cuts ませんでした into four words. Models see such endings whole: phrases then reach further, and
// the ない of なければならない ("must") is not taken for a negator.
import type { Token } from '../../text/token.ts';
import { wordSet } from '../word-list.ts';

/** Every way to take one word from each list in turn. */
function combine(...lists: string[]): string[] {
  return lists.reduce<string[]>(
    (starts, list) => starts.flatMap((start) => list.split(' ').map((word) => start + word)),
    [''],
  );
}

const NOT = 'ない なかった ません ませんでした';
const IS_NOT = 'ない なかった ありません ありませんでした';

const NEGATIVE = new Set([
  ...combine(NOT),
  ...combine('てい でい', NOT),
  ...combine('では じゃ', IS_NOT),
  ...combine('ては では ちゃ', 'いけない いけません ならない なりません'),
]);

const JOINED = new Set([
  ...NEGATIVE,
  ...combine(
    'ました でした だった たかった である であった ませんか てください でください て下さい で下さい',
  ),
  ...combine('てい でい', 'る た ます ました'),
  // Negative in form only.
  ...combine(
    'なければ なくては なくちゃ なきゃ ないと ねば',
    'ならない ならなかった ならぬ なりません なりませんでした いけない いけなかった いけません',
  ),
  ...combine('かも', 'しれ 知れ', 'ない ません'),
  ...combine('に', '違い ちがい', 'ない ありません'),
  ...combine('すみません すいません 申し訳ありません 申し訳ございません'),
  ...combine('について によって にとって に対して に関して'),
  ...combine('私 わたし 僕 ぼく 俺 君 あなた 彼 彼女', 'たち 達 ら'),
]);
const PREFIXES = new Set([...JOINED].flatMap((word) => Array.from(word, (_, at) => word.slice(0, at + 1))));

const NEGATORS = wordSet(
  'なかっ なく なけれ なきゃ なくちゃ ず ぬ ざる まい 無い 無かっ 無く 無けれ なし 無し 不 未 非 無',
);

export function isNegator(word: string): boolean {
  return NEGATORS.has(word) || NEGATIVE.has(word);
}

/** Takes the longest listed run of words at each place. */
export function joinWords(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (let first = 0; first < tokens.length; first++) {
    let token = tokens[first];
    const { start } = token;
    for (let last = first + 1, word = token.word; last < tokens.length && PREFIXES.has(word); last++) {
      word += tokens[last].word;
      if (!JOINED.has(word)) continue;
      token = { word, text: word, start, end: tokens[last].end };
      first = last;
    }
    joined.push(token);
  }
  return joined;
}
