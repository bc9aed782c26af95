// The toy corpus in a third language, for the tests of pivoting.
import { beforeAll } from 'vitest';
import { modelWorkshop, type TextPair } from './models.ts';
import { TOY_PAIRS } from './toy-corpus.ts';

const parse = (list: string) => new Map(list.split(', ').map((pair) => pair.split('=') as [string, string]));

const PEOPLE = parse('i=yo, you=tú, we=nosotros, they=ellos');
const ENDINGS = parse('i=o, you=as, we=amos, they=an');
const STEMS = parse('like=ador, need=necesit, buy=compr, sell=ofert, have=guard');
const WORDS = parse(
  'coffee=café, tea=té, milk=leche, bread=pan, beer=cerveza, fruit=fruta, beijing=Pekín, shanghai=Shanghái, ' +
    'london=Londres, three=tres, four=cuatro, five=cinco, dollars=dólares, pounds=libras, not=no, in=en, says=dice, ' +
    'and=y, lives=vive, likes=adora, is=está',
);

/** Of a sentence that the toy corpus could have. */
function toSpanish(english: string) {
  const ending = ENDINGS.get(/\b(?:i|you|we|they)\b/.exec(english.toLowerCase())?.[0] ?? '') ?? 'ar';
  const text = english
    .replace(/\bdo /i, '')
    .replace('is not', 'not is')
    .replace(/[a-z]+/gi, (written) => {
      const word = written.toLowerCase();
      return STEMS.has(word) ? STEMS.get(word) + ending : (PEOPLE.get(word) ?? WORDS.get(word) ?? written);
    });
  if (!english.includes(' ')) return text;
  return (english.endsWith('?') ? '¿' : '') + text[0].toUpperCase() + text.slice(1);
}

export const TOY_ZH_ES = TOY_PAIRS.map(([zh, en]): TextPair => [zh, toSpanish(en)]);

/** A model of zh→en and en→es that were trained on the `wanted` toy pairs. Call it at the top of a test file. */
export function toyLegs(wanted: (index: number) => boolean = () => true) {
  const workshop = modelWorkshop();
  const { path, write, build } = workshop;
  const model = path('model');
  const pairs = TOY_PAIRS.filter((_, index) => wanted(index));
  beforeAll(async () => {
    await build({ train: [write('zh-en.tsv', pairs)], model, credits: ['First'] });
    const onward = pairs.map(([, en]): TextPair => [en, toSpanish(en)]);
    const train = [write('en-es.tsv', onward)];
    await build({ from: 'en', to: 'es', columns: 'en,es', train, model, credits: ['Second'] });
  });
  return { ...workshop, model };
}
