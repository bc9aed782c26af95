import { beforeAll, expect, test } from 'vitest';
import { locateDirection, openDirection } from '../../src/build/publish/model-folder.ts';
import { modelWorkshop } from '../support/models.ts';

const { build, path, write } = modelWorkshop();
const NOUNS = Object.entries({
  パン: 'bread',
  水: 'water',
  米: 'rice',
  牛乳: 'milk',
  肉: 'meat',
  塩: 'salt',
});
const VERBS = Object.entries({ 買っ: 'bought', 売っ: 'sold', 見つけ: 'found', 使っ: 'used' });
const SUBJECTS = Object.entries({ トムは: 'Tom', 私は: 'I', 彼は: 'He', '': 'I' });

beforeAll(async () => {
  const pairs = SUBJECTS.flatMap(([subject, who]) =>
    VERBS.flatMap(([verb, did], v) =>
      NOUNS.filter((_noun, n) => n !== v).map(
        ([noun, what]) => [`${subject}${noun}を${verb}た。`, `${who} ${did} ${what}.`] as const,
      ),
    ),
  );
  await build({
    from: 'ja',
    to: 'en',
    columns: 'ja,en',
    train: [write('pairs.tsv', pairs)],
    model: path('model'),
  });
}, 60_000);

test.each([
  ['トムはパンを買った。', 'Tom bought bread.'],
  ['ﾄﾑは水を売った｡', 'Tom sold water.'],
  ['米を見つけた。', 'I found rice.'],
  ['彼はモチコを買った。', 'He bought Mochiko.'],
])('%s, which the corpus lacks, is "%s"', async (text, expected) => {
  const translator = await openDirection(await locateDirection(path('model'), 'ja', 'en'));
  expect((await translator.translate([text]))[0].text).toBe(expected);
});
