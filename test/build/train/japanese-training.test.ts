import { expect, test } from 'vitest';
import { readJapaneseDictionary } from '../../../src/build/train/japanese-dictionary.ts';
import { withJoinedWords } from '../../../src/build/train/training-trees.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { NO_HEAD } from '../../../src/core/syntax/parse.ts';
import { scratchFile } from '../../support/scratch-files.ts';

test('the lexicon has stems and usual kana, lacks compounds, and marks words that Chinese has', async () => {
  const lines = [
    '泳ぐ [およぐ] /(v5g,vi) to swim/(P)/',
    '経済 [けいざい] /(n) economy/(P)/',
    '財布 [さいふ] /(n) wallet/(P)/',
    '経済政策 [けいざいせいさく] /(n) economic policy/',
  ];
  const { classes } = await readJapaneseDictionary(scratchFile('edict', lines.join('\n')));
  expect([...classes.keys()]).toEqual(expect.arrayContaining(['泳ぐ', '泳い', '泳が', '泳げる', 'およぎ']));
  expect(classes.has('経済政策')).toBe(false);
  expect(classes.get('経済')).not.toBe(classes.get('財布'));
}, 30_000);

test('a missing dictionary, or a file of another kind, is refused', async () => {
  await expect(readJapaneseDictionary(undefined)).rejects.toThrow('--edict');
  await expect(readJapaneseDictionary(scratchFile('list', '猫\tcat\n'))).rejects.toThrow('not an EDICT file');
});

test('joined words keep the tree', () => {
  const heads = { 私: 3, たち: 0, は: 0, 行き: NO_HEAD, ませ: 3, ん: 3 };
  const tree = Object.entries(heads).map(([word, head], at) => ({
    token: { word, text: word, start: at, end: at + 1 },
    ...{ pieces: [], tag: 0, head, relation: 0 },
  }));
  const joined = withJoinedWords(tree, getLanguage('ja'));
  expect(joined.map(({ token, head }) => `${token.word} ${head}`)).toEqual([
    '私たち 2',
    'は 0',
    '行き -1',
    'ません 2',
  ]);
});
