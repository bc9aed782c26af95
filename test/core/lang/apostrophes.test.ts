import { expect, test } from 'vitest';
import { restoreApostrophes } from '../../../src/core/lang/en/apostrophes.ts';
import { tokenise } from '../../../src/core/lang/en/tokenise.ts';
import { cutTokens } from '../../../src/core/text/pieces.ts';

const read = (line: string, knowsChat: boolean) =>
  restoreApostrophes(
    cutTokens(tokenise(line), () => true),
    () => knowsChat,
  )
    .map(({ word }) => word)
    .join(' ');

test('contractions get their apostrophes only for a model that has never seen them without', () => {
  expect(read('im sure thats 5m, dont say s', false)).toBe("i 'm sure that 's 5 m , do n't say s");
  expect(read('i dont', true)).toBe('i do nt');
});
