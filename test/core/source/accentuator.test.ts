import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainAccentuator } from '../../../src/build/source/train-accentuator.ts';
import { Accentuator } from '../../../src/core/source/accentuator.ts';

const LINES = `¿Dónde está el baño?|Esta casa es grande.|Él está aquí.|Esta canción es mía.|El tren está allí.|Ayer habló mucho.|Veo a María.`;
const corpus = Array.from({ length: 30 }, () => LINES.split('|')).flat();
const accentuator = new Accentuator(trainAccentuator(corpus)!, 'the test');

test.each([
  ['donde esta el bano', 'dónde está el baño'],
  ['esta cancion es mia', 'esta canción es mía'],
  ['El esta aqui.', 'Él está aquí.'],
  ['LA CANCION', 'LA CANCIÓN'],
  ['la cancion de `cancion` y cancion.mp3', 'la canción de `cancion` y cancion.mp3'],
])('%s becomes %s', (line, restored) => {
  expect(accentuator.restore(line)).toBe(restored);
});

test.each(['Hablo mucho.', 'Esta casa es grande.', 'la cancion está aqui', 'veo a Maria'])(
  '%s stays',
  (line) => {
    expect(accentuator.restore(line)).toBe(line);
  },
);

test('a corpus with few accents gives no model', () => {
  expect(trainAccentuator(['A café.', ...Array.from({ length: 9 }, () => 'A bar.')])).toBeUndefined();
});

test('nothing but accents ever changes', async () => {
  const part = fc.oneof(
    fc.constantFrom('aqui', 'Esta', 'BANO', 'baño', ' ', '?', '@mia'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const bare = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '');
  await fc.assert(
    fc.property(fc.array(part), (parts) => {
      const line = parts.join('');
      const restored = accentuator.restore(line);
      expect([restored.length, bare(restored)]).toEqual([line.length, bare(line)]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
