import { beforeAll, expect, test } from 'vitest';
import { findManifest, objectsPath } from '../../../src/build/publish/model-folder.ts';
import { Translator } from '../../../src/core/translate/translator.ts';
import { freshReader, modelWorkshop } from '../../support/models.ts';

const { path, write, build } = modelWorkshop();
const model = path('model');
const LANGUAGES = ['zh', 'ja', 'en', 'es'];
const SENTENCES = [
  '我喜欢猫。|私は猫が好きです。|I like cats.|Me gustan los gatos.',
  '我喜欢狗。|私は犬が好きです。|I like dogs.|Me gustan los perros.',
  '我住在这里。|私はここに住んでいます。|I live here.|Vivo aquí.',
  '他是我的朋友。|彼は私の友達です。|He is my friend.|Él es mi amigo.',
  '他昨天来了。|彼は昨日来た。|He came yesterday.|Él vino ayer.',
].map((line) => line.split('|'));
const edict = write(
  'edict',
  '泳ぐ [およぐ] /(v5g,vi) to swim/(P)/\n胡瓜 [きゅうり] /(n) (uk) cucumber/(P)/\n',
);

beforeAll(async () => {
  for (const [from, to] of ['zh-ja', 'ja-zh', 'ja-en', 'en-ja', 'zh-es'].map((pair) => pair.split('-'))) {
    const lines = SENTENCES.map((row) => `${row[LANGUAGES.indexOf(from)]}\t${row[LANGUAGES.indexOf(to)]}\n`);
    const train = [write(`${from}-${to}.tsv`, lines.join(''))];
    const dictionary = [from, to].includes('en') ? [edict] : undefined;
    await build({ from, to, columns: undefined, train, model, dictionary });
  }
}, 120_000);

test.each([
  ['zh', 'ja', '我喜欢图书馆。', '図書館'],
  ['zh', 'ja', '张建国是我的朋友。', '張建国'],
  ['ja', 'zh', '私は経済が好きです。', '经济'],
  ['ja', 'zh', '私はiPadが好きです。', 'iPad'],
  ['ja', 'en', 'ミヤザキは私の友達です。', 'Miyazaki'],
  ['ja', 'en', '私はRed Hot Chili Peppersが好きです。', 'Red Hot Chili Peppers'],
  ['ja', 'en', '私はきゅうりが好きです。', 'cucumber'],
  ['ja', 'en', '彼は昨日泳いだ。', /sw[ia]m/],
  ['en', 'ja', 'He swam yesterday.', /泳いだ|泳ぎました/],
  ['en', 'ja', 'I like McDonald.', 'McDonald'],
  ['zh', 'es', '王小明是我的朋友。', 'Wang Xiaoming'],
  ['zh', 'es', '我住在河北省。', 'provincia de Hebei'],
])('%s→%s: %s has %s', async (from, to, text, expected) => {
  const direction = (await findManifest(model))!.directions.find(
    (each) => each.from === from && each.to === to,
  )!;
  const translator = await Translator.open(direction, freshReader(objectsPath(model)));
  expect((await translator.translate([text]))[0].text).toMatch(expected);
});
