import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { findTerms, Glossary } from '../../../src/core/translate/glossary.ts';

const spanish = getLanguage('es');
const inflection = spanish.inflection!;

test.each([
  ['servidor', 'servidores'],
  ['canción', 'canciones'],
  ['examen', 'exámenes'],
  ['lápiz', 'lápices'],
  ['país', 'países'],
  ['disco duro', 'discos duros'],
  ['base de datos', 'bases de datos'],
  ['página web', 'páginas web'],
])('the plural of %s is %s, and a glossary finds it', (singular, plural) => {
  expect(inflection.pluralOf(singular, () => false)).toBe(plural);
  const line = `Veo dos ${plural} aquí.`;
  const reading = { source: spanish, analyser: loadAnalyser('es') };
  expect(findTerms([new Glossary([[singular, 'term']])], line, reading)).toEqual([
    { start: 8, end: 8 + plural.length, translation: 'term', isPlural: true },
  ]);
});

test.each(['Reibun', 'eliminar', 'análisis', 'gafas'])('%s takes no ending', (phrase) => {
  expect(inflection.endingsOf(phrase, () => false)).toEqual([]);
});

test.each([
  ['el', 'impresora', 'la'],
  ['Una', 'disco duro', 'Un'],
  ['la', 'sistemas', 'los'],
  ['la', 'área', 'el'],
  ['su', 'aplicaciones', 'sus'],
  ['la', 'clave', 'la'],
  ['con', 'impresora', 'con'],
])('%s before %s is %s', (word, phrase, fitted) => {
  expect(inflection.fitDeterminer!(word, phrase)).toBe(fitted);
});
