import { expect, test } from 'vitest';
import { english } from '../../../src/core/lang/en/index.ts';
import { withLiteralsInPlace } from '../../../src/core/text/literal-places.ts';

/** Each word is followed by the place of its source, if it has one. */
function placed(output: string) {
  const words = output.split(' ').map((entry) => {
    const [text, place] = entry.split('=');
    const verbatim = /[@\p{Emoji_Presentation}]/u.test(text);
    const source = { word: verbatim ? '<lit>' : text, text, start: Number(place), end: Number(place) + 1 };
    return { text, verbatim, source: place ? source : undefined };
  });
  return english.detokenise(withLiteralsInPlace(english, words));
}

test.each([
  ['well=2 done=3 🎂=1 🎉=0 !=4', '🎉🎂 Well done!'],
  ['I=0 saw=2 it=3 🐶=4 yesterday=1 .', 'I saw it yesterday 🐶.'],
  ['thanks=1 @al=0 🙏=2', 'Thanks @al 🙏'],
  ['great=0 🎉=1 we=2 won=3', 'Great 🎉 we won'],
  ['write=0 to=1 the a@b.org=2', 'Write to a@b.org'],
  ['I=0 want=1 a=2 🍕=3', 'I want a 🍕'],
])('%s is written as %s', (output, expected) => {
  expect(placed(output)).toBe(expected);
});
