import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { loadAnalyser } from '../../../src/build/analysers.ts';
import { formatConllu, readConllu } from '../../../src/build/train/conllu.ts';
import { UNKNOWN } from '../../../src/build/train/project-trees.ts';
import { scoreAnalyser } from '../../../src/build/train/score-analyser.ts';
import { trainAnalyser } from '../../../src/build/train/train-analyser.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { unpackObject } from '../../../src/core/model/object.ts';
import { Analyser, ANALYSER_KIND, type AnalyserFields } from '../../../src/core/syntax/analyser.ts';
import { NO_HEAD } from '../../../src/core/syntax/parse.ts';
import { scratchFile } from '../../support/scratch-files.ts';

const english = getLanguage('en');
const shipped = loadAnalyser('en');
const save = (name: string, conllu: string) => scratchFile(`${name}.conllu.gz`, gzipSync(conllu));

function annotate(text: string) {
  const tokens = english.tokenise(text, shipped);
  return formatConllu(text, tokens, shipped.parse(tokens));
}

test('training learns a small treebank, and gives the same bytes each time', async () => {
  const texts = ["She doesn't like 25 dogs.", 'If it rains, we stay at home.', 'Open the door!'];
  const path = save('en_ewt-train', texts.map(annotate).join('').repeat(30));
  const bytes = await trainAnalyser(english, dirname(path), () => {});
  expect(scoreAnalyser(await readConllu(path), english, new Analyser(bytes, 'toy'))).toEqual({
    words: 100,
    upos: 100,
    uas: 100,
    las: 100,
  });
  expect(Buffer.compare(bytes, await trainAnalyser(english, dirname(path), () => {}))).toBe(0);
}, 30_000);

test('adapting retrains the tagger and the parser, and nothing else', async () => {
  const folder = dirname(save('en_ewt-train', annotate('She opened the door.').repeat(20)));
  const tokens = english.tokenise('Dogs chase cats', shipped);
  const guided = [{ tokens, tags: tokens.map(() => UNKNOWN), heads: [1, NO_HEAD, 1] }];
  const train = async (sentences: typeof guided) =>
    unpackObject<AnalyserFields>(
      ANALYSER_KIND,
      await trainAnalyser(english, folder, () => {}, sentences),
      'toy',
    );
  const [plain, adapted] = [await train([]), await train(guided)];
  const changed = Object.entries(adapted)
    .filter(([name, value]) => !isDeepStrictEqual(value, plain[name as keyof AnalyserFields]))
    .map(([name]) => name);
  expect(changed.filter((name) => name !== 'natsPerUnit').sort()).toEqual(['parser', 'tagger']);
}, 30_000);

test('scores are F1 over words that cover the same characters', async () => {
  // Two of our five words match two of the four gold ones; one has another relation.
  const rows = [
    '1 She _ PRON _ _ 2 obj:odd _ _',
    '2 bought _ VERB _ _ 0 root _ _',
    '3 are _ DET _ _ 4 det _ _',
    '4 dcar _ NOUN _ _ 2 obj _ _',
  ];
  const path = save('gold', `# text = She bought a red car\n${rows.join('\n').replaceAll(' ', '\t')}\n`);
  expect(scoreAnalyser(await readConllu(path), english, shipped)).toEqual({
    words: 44.44,
    upos: 44.44,
    uas: 44.44,
    las: 22.22,
  });
});

test.each([
  ['', /holds no sentences/],
  ['# text = Hi\n1\tHi\t_\tINTJ\t_\t_\t1\tdep\t_\t_\n', /do not form a tree/],
  ['# text = Hi\n1\tHi\n', /:2: not a CoNLL-U word/],
  ['1\tHi\t_\tINTJ\t_\t_\t0\troot\t_\t_\n', /:1: .*no "# text"/],
])('a bad treebank is refused by line: %j', async (conllu, message) => {
  await expect(readConllu(save('bad', conllu))).rejects.toThrow(message);
});
