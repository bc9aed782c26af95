import { expect, test } from 'vitest';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { applyEdits } from '../../../src/core/text/edits.ts';

const KNOWN = new Set(
  'file files message messages entry entries remain remains day days box boxes luggage mensaje canción'.split(
    ' ',
  ),
);

function withCount(text: string, count: string, code = 'en') {
  const { 0: digits, index: start } = /\d+/.exec(text)!;
  const place = { start, end: start + digits.length };
  const grammar = { target: getLanguage(code), isKnown: (word: string) => KNOWN.has(word) };
  const edits = grammar.target.inflection!.agreeWithCount(text, place, count === '1', grammar);
  return edits && applyEdits(text, [{ ...place, text: count }, ...edits]);
}

test.each([
  ['Deleted 1 file.', 'Deleted 3 files.'],
  ['1 file was deleted.', '3 files were deleted.'],
  ['1 file in the folder is locked.', '3 files in the folder are locked.'],
  ['1 file remains', '3 files remain'],
  ['1 selected entry will go', '3 selected entries will go'],
  ['There is only 1 child here.', 'There are only 3 children here.'],
  ['You have 1 new message from Ann.', 'You have 3 new messages from Ann.'],
  ['1 Box Selected', '3 Boxes Selected'],
  ['1 day ago', '3 days ago'],
  ['Got 1 gizmo', 'Got 3 gizmos'],
  ['Line 1 contains errors', 'Line 3 contains errors'],
  ['1 of 9', '3 of 9'],
  ['1 selected', '3 selected'],
  ['Needs 1 MB', 'Needs 3 MB'],
  ['Delete 1 file(s)', 'Delete 3 file(s)'],
])('"%s" and "%s" turn into each other', (one, three) => {
  expect([withCount(one, '3'), withCount(three, '1')]).toEqual([three, one]);
});

test.each(['Found 1 file and opened it.', '1 file in the folder needs a name.', 'Take 1 luggage'])(
  '"%s" is left to the decoder',
  (text) => expect(withCount(text, '3')).toBeUndefined(),
);

test.each([
  ['Tienes 1 mensaje nuevo.', '3', 'Tienes 3 mensajes nuevos.'],
  ['4 archivos seleccionados', '1', '1 archivo seleccionado'],
  ['Hay 2 canciones en la lista.', '1', 'Hay 1 canción en la lista.'],
  ['Hace 1 mes', '6', 'Hace 6 meses'],
  ['Ve a la página 1 ahora.', '2', 'Ve a la página 2 ahora.'],
  ['1 de 3', '2', '2 de 3'],
  ['Se eliminó 1 archivo.', '3', undefined],
  ['1 archivo de la carpeta está dañado.', '3', undefined],
  ['Llego a la 1.', '3', undefined],
])('in Spanish, %s with %s is %s', (text, count, expected) => {
  expect(withCount(text, count, 'es')).toBe(expected);
});
