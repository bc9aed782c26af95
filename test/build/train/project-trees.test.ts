import { expect, test } from 'vitest';
import { analyserBytes } from '../../../src/build/analysers.ts';
import { withThreads } from '../../../src/build/threads.ts';
import { completeTrees } from '../../../src/build/train/complete-trees.ts';
import {
  alignWithGuide,
  projectTree,
  projectTrees,
  UNKNOWN,
} from '../../../src/build/train/project-trees.ts';
import { unpackObject } from '../../../src/core/model/object.ts';
import { ANALYSER_KIND, type AnalyserFields } from '../../../src/core/syntax/analyser.ts';
import { NO_HEAD, RELATIONS, TAGS } from '../../../src/core/syntax/parse.ts';
import { scratchFile } from '../../support/scratch-files.ts';
import { isProjectiveTree } from '../../support/trees.ts';

const fields = unpackObject<AnalyserFields>(ANALYSER_KIND, analyserBytes('zh'), 'zh');
const tagsOf = (names: string) =>
  names.split(' ').map((name) => (name === '_' ? UNKNOWN : TAGS.indexOf(name)));
/** A leading + marks a piece that continues a word. */
const piecesOf = (text: string) =>
  text.split(' ').map((piece) => {
    const word = piece.replace('+', '');
    return { word, text: word, start: 0, end: 0, continues: word !== piece };
  });
const linksOf = (text: string) =>
  text.split(' ').map((link) => link.split('-').map(Number) as [number, number]);

// I bought this umbrella yesterday
const english = {
  tags: Uint8Array.from(tagsOf('PRON VERB DET NOUN NOUN')),
  heads: Int16Array.of(1, NO_HEAD, 3, 1, 1),
  relations: Uint8Array.from(['nsubj', 'root', 'det', 'obj', 'obl'], (name) => RELATIONS.indexOf(name)),
};

test('arcs follow their words, whose pieces are joined, and determiners are left to the parser', () => {
  const pieces = piecesOf('我 昨天 买 这 把 雨 +伞');
  const { tokens, tags, heads } = projectTree(pieces, linksOf('0-0 1-4 2-1 3-2 5-3 6-3'), english);
  expect(tokens.map(({ word }) => word).join(' ')).toBe('我 昨天 买 这 把 雨伞');
  expect(tags).toEqual(tagsOf('PRON NOUN VERB DET _ NOUN'));
  expect(heads).toEqual([2, 2, NO_HEAD, UNKNOWN, UNKNOWN, 2]);
});

test('nothing passes through a word with two links', () => {
  const { tags, heads } = projectTree(piecesOf('我 买 了 伞'), linksOf('0-0 1-1 2-1 3-3'), english);
  expect(tags).toEqual(tagsOf('PRON _ _ NOUN'));
  expect(heads).toEqual([UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN]);
});

test('projected heads that form no tree are completed to one', () => {
  const sentence = { tokens: piecesOf('我 喝 了 咖啡'), tags: tagsOf('_ _ _ _'), heads: [3, 2, 1, 0] };
  const [{ heads }] = completeTrees([sentence], fields);
  expect(isProjectiveTree([...heads])).toBe(true);
});

test('a sentence is passed over if few heads are projected, or an auxiliary translates a verb', () => {
  const tokens = piecesOf('我 可以 喝 咖啡');
  const count = (tags: string, heads: number[]) =>
    completeTrees([{ tokens, tags: tagsOf(tags), heads }], fields).length;
  expect(count('PRON AUX VERB NOUN', [2, 2, NO_HEAD, 2])).toBe(1);
  expect(count('PRON AUX VERB NOUN', [2, UNKNOWN, UNKNOWN, UNKNOWN])).toBe(0);
  expect(count('PRON VERB VERB NOUN', [1, NO_HEAD, 1, 2])).toBe(0);
});

test('a table of pairs gives guided sentences, without the very short ones', async () => {
  const path = scratchFile('pairs.tsv', '我喝咖啡。\tI drink coffee.\n好。\tGood.\n'.repeat(5));
  const guided = projectTrees(await withThreads((threads) => alignWithGuide([path], 'zh', threads), 1));
  expect(guided.map(({ heads }) => heads)).toEqual(Array(5).fill([1, NO_HEAD, 1, UNKNOWN]));
}, 30_000);
