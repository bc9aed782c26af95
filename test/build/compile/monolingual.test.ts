import { expect, test } from 'vitest';
import { locateDirection } from '../../../src/build/publish/model-folder.ts';
import { hashText } from '../../../src/core/hash.ts';
import { LanguageModel, NO_ENTRY } from '../../../src/core/model/language-model.ts';
import { entryOf } from '../../support/language-models.ts';
import { freshReader, modelWorkshop } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

const { path, write, build } = modelWorkshop();

test('monolingual lines join the language model if they read like the dev set', async () => {
  const dev = write('dev.tsv', [
    ['我们喜欢北京和上海。', 'We like Beijing and Shanghai.'],
    ['汤姆需要茶和牛奶。', 'Tom needs tea and milk.'],
  ]);
  const text = write('english.txt', '\uFEFFThey buy bread in Paris.\r\n\r\nquux zork frob blat\r\n');
  await build({
    train: [write('toy.tsv', TOY_PAIRS)],
    dev: [dev],
    monolingual: [text],
    model: path('model'),
  });
  const { direction, objectFolder } = await locateDirection(path('model'), 'zh', 'en');
  const model = await freshReader(objectFolder).object(direction.objects.languageModel, LanguageModel);
  const has = (ngram: string) =>
    entryOf(
      model,
      ngram.split(' ').map((word) => hashText(word)),
    ) !== NO_ENTRY;
  expect(has('bread in Paris')).toBe(true);
  expect(has('zork')).toBe(false);
  // The dev set is scored, never learnt.
  expect(has('needs')).toBe(false);
});

test('a missing monolingual file stops the build', async () => {
  await expect(
    build({ train: [write('toy.tsv', TOY_PAIRS)], monolingual: [path('none.txt')], model: path('other') }),
  ).rejects.toThrow(/none\.txt does not exist/);
});
