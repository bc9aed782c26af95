import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { detokenise } from '../../../../src/core/lang/es/detokenise.ts';
import { markHastyQuestion } from '../../../../src/core/lang/es/hasty-questions.ts';
import { spanish } from '../../../../src/core/lang/es/index.ts';
import { pairMarks } from '../../../../src/core/lang/es/opening-marks.ts';
import { tokenise } from '../../../../src/core/lang/es/tokenise.ts';
import { getLanguage, LANGUAGE_CODES } from '../../../../src/core/lang/index.ts';
import { fitToNeighbours } from '../../../../src/core/text/numbers.ts';
import { asTyped, cutTokens } from '../../../../src/core/text/pieces.ts';
import { isTag } from '../../../../src/core/text/token.ts';

const rows = (table: string) => table.trim().split(/\s*[|\n]\s*/);
const pairs = (table: string) => rows(table).map((row) => row.split(' → '));
const textsOf = (tokens: { text: string }[]) => tokens.map(({ text }) => text).join(' ');
const asWords = (words: string) => words.split(' ').map((text) => ({ text, verbatim: false }));
const roundTrip = (line: string) =>
  detokenise(tokenise(line).map((source) => ({ text: source.text, verbatim: isTag(source.word), source })));

test.each(
  pairs(`
  Dámelo → Da -me -lo | DÍSELO → DI -SE -LO | decirle → decir -le | decírselo → decir -se -lo | oírlo → oír -lo
  diciéndote → diciendo -te | siéntense → sienten -se | envíamelo → envía -me -lo | deme → dé -me | cuídate → cuida -te
  síguelo → sigue -lo | hagámoslo → hagamos -lo | decidme → decid -me | ayudaros → ayudar -os | mantenlo → mantén -lo
  Del mar al río → De el mar a el río | con Al Gore → con Al Gore | padres e hijos → padres y hijos | siete u ocho → siete o ocho
  la letra e minúscula → la letra e minúscula | «¿Sí?» → " ¿ Sí ? " | El Sr. J. Ruiz, de EE. UU. → El Sr. J. Ruiz , de EE. UU.
  el plan B. Luego → el plan B . Luego | a las 3 p. m. hoy → a las 3 p. m. hoy
  1.234,5 → 1,234.5 | 1,234.5 → 1,234.5 | 3,5 y 3.5 → 3.5 y 3.5 | 1,250 → 1,250 | 0,250 → 0.250 | 1,250 o 2,5 → 1.250 o 2.5
  1,2,3 → 1 , 2 , 3 | 2.000.000 → 2,000,000`),
)('%s is cut into %s', (line, words) => {
  expect(textsOf(tokenise(line))).toBe(words);
});

test.each(
  rows(`parte | suerte | Carlos | gobiernos | cuadernos | cansados | solteros | caros | fácilmente | pétalos | plátanos
  teléfonos | ángeles | vela | duerme | vámonos`),
)('%s is one word', (word) => {
  expect(textsOf(tokenise(word))).toBe(word);
});

test('each part of a word has its own characters, with accents typed either way', () => {
  for (const line of ['dámelo del', 'dámelo del'.normalize('NFD')]) {
    const parts = tokenise(line).map(({ start, end }) => line.slice(start, end).normalize());
    expect(parts).toEqual(['dá', 'me', 'lo', 'de', 'l']);
  }
});

test('a sentence comes back exactly', async () => {
  const phrase = fc.constantFrom(
    ...rows(`dámelo | quiero verla | ver la casa | dímelo ya | oírlo | reírse | explicándoselo | háganlo | ponte | dénselo
    al cine | del río | de El Salvador | a él | agua y hielo | madre e hija | uno u otro | té o café | con 1.234,5 | con 3,5
    con 20% | el Sr. Gil | (dos) | "bien" | suerte | voy AL CINE | lo ve`),
  );
  const sentence = fc
    .tuple(
      fc.array(phrase, { minLength: 1, maxLength: 5 }),
      fc.constantFrom('Hoy _.', '¿Y _?', '¡Ya _!', 'Oye, ¿hoy _?', '¡¿Ya _?!'),
    )
    .map(([phrases, frame]) => frame.replace('_', phrases.join(' ')));
  await fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 3 }), (sentences) => {
      expect(roundTrip(sentences.join(' '))).toBe(sentences.join(' '));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('any word that ends like a pronoun comes back exactly, whether or not it is cut', async () => {
  const syllable = fc.constantFrom(
    ...'da dá di dí re ré o í ú cui cuí gue ha ar ér ir ír án ndo ién mos d n'.split(' '),
  );
  const pronoun = fc.constantFrom(...'me te se nos os lo las les'.split(' '));
  let cut = 0;
  await fc.assert(
    fc.property(
      fc.array(syllable, { minLength: 1, maxLength: 3 }),
      fc.array(pronoun, { minLength: 1, maxLength: 2 }),
      (start, end) => {
        const line = `Ya ${[...start, ...end].join('')}`;
        cut += Number(tokenise(line).length > 2);
        expect(roundTrip(line)).toBe(line);
      },
    ),
    { seed: 1, numRuns: 4000 },
  );
  expect(cut).toBeGreaterThan(200);
});

test.each(
  pairs(`
  vienes ? → ¿Vienes? | qué bien ! → ¡Qué bien! | vienes ?! → ¡¿Vienes?! | ¿ ya voy . → Ya voy. | ¿ vienes ¿ hoy ? → ¿Vienes hoy?
  hola . cómo estás ？ → Hola. ¿Cómo estás? | si llueve , vienes ? → Si llueve, ¿vienes? | ¿ hace frío , no ? → Hace frío, ¿no?
  Ana , vienes a casa ? → Ana, ¿vienes a casa? | vienes , Ana ? → ¿Vienes, Ana? | es tarde , a qué hora sales ? → Es tarde, ¿a qué hora sales?
  quieres té , café o agua ? → ¿Quieres té, café o agua? | dijo : " vienes ? " → Dijo: "¿Vienes?" | has leído " Niebla " ? → ¿Has leído "Niebla"?
  " vienes ? " " sales ? " → "¿Vienes?" "¿Sales?" | llegó ( o no ? ) → Llegó (¿o no?) | vienes ? , preguntó → ¿Vienes?, preguntó
  y Inés ? → ¿Y Inés? | Juan y Inés → Juan e Inés | 7 o 8 → 7 u 8 | con -lo → Con lo`),
)('%s is written as %s', (words, line) => {
  expect(detokenise(asWords(words))).toBe(line);
});

test('a copied version number keeps its point', () => {
  expect(roundTrip('Usa Python 3.12 o la versión 2.5, de 2.5 megas')).toBe(
    'Usa Python 3.12 o la versión 2.5, de 2,5 megas',
  );
});

test.each(
  pairs(`oye, vienes? → oye , ¿ vienes ? | ¿vienes → ¿ vienes ? | ¿vienes? → ¿ vienes ? | ya voy → ya voy`),
)('the input %s is read as %s', (line, words) => {
  const typed = cutTokens(tokenise(line), () => true);
  const paired = pairMarks(typed);
  expect(textsOf(paired)).toBe(words);
  expect(asTyped(paired) ?? paired).toEqual(typed);
});

test.each(
  pairs(`
  hola como estás → hola , cómo estás ? | buenos días donde vives → buenos días , dónde vives ? | qué tal → qué tal ?
  como quieras → como quieras | qué bonito → qué bonito | cómo instalar esto → cómo instalar esto
  Quiénes somos → Quiénes somos | hola a todos → hola a todos | cómo llueve! → cómo llueve !`),
)('the chat line %s is read as %s', (line, words) => {
  const typed = cutTokens(tokenise(line), () => true);
  const marked = markHastyQuestion(typed);
  expect(textsOf(marked)).toBe(words);
  expect(asTyped(marked) ?? marked).toEqual(typed);
});

test.each(LANGUAGE_CODES.filter((code) => code !== 'es'))('%s drops a copied opening mark', (code) => {
  expect(textsOf(fitToNeighbours(getLanguage(code), asWords('¿ Ana ? ¡ Eva !')))).toBe('Ana ? Eva !');
});

test.each(['¿ ', 'a, ', '" ', '( ', '¿ a , ', 'ver -lo ', 'ver -lo -lo -lo '])(
  'a very long run of %s is written',
  (unit) => {
    expect(detokenise(asWords(`${unit.repeat(10_000)}fin ?`))).toMatch(/fin\?$/i);
  },
);

test.each([
  'hablar hablo hablaba hablaron hablé hablando',
  'pienso pensar pensé',
  'canción canciones',
  'luz luces',
  'busco busqué',
])('the stemmer pools %s', (forms) => {
  expect(new Set(forms.split(' ').map((form) => spanish.stem(form))).size).toBe(1);
});

test('negators and numbers are told from words that look like them', () => {
  expect(['no', 'nunca', 'sin', 'sino', 'nos'].filter((word) => spanish.isNegator(word))).toEqual([
    'no',
    'nunca',
    'sin',
  ]);
  expect(['dos', 'una', 'dieciséis', 'mil', 'miles'].filter((word) => spanish.isNumber(word))).toEqual([
    'dos',
    'dieciséis',
    'mil',
  ]);
});
