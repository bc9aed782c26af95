import { expect, test } from 'vitest';
import { AlignmentWriter, forEachLink } from '../../../src/build/align/alignment-writer.ts';
import { tieNegators } from '../../../src/build/compile/tie-negators.ts';

function sideOf(language: string, text: string) {
  const vocabulary = text.split(' ');
  return {
    language,
    vocabulary,
    words: Int32Array.from(vocabulary.keys()),
    starts: Uint32Array.of(0, vocabulary.length),
  };
}

test.each([
  ['他 不 开心', 'he is unhappy', '0-0 2-2', '1-2'],
  ['他 不 太 开心', 'he is unhappy', '0-0 1-1 3-2', '1-2'],
  ['他 是 不 是 开心', 'is he happy', '0-1 1-0 4-2', ''],
  ['他 不 感兴趣', 'he is not interested', '0-0 2-3', ''],
  ['他 不 开心', 'he is unhappy', '0-0 1-2 2-2', ''],
  ['他 不 开心', 'he is not happy', '0-0 2-3', ''],
  ['我 没 说 他 不 开心', 'i never said that he was at all unhappy', '0-0 1-1 2-2 3-4 5-8', '4-8'],
  ['他 开心', 'he is happy', '0-0 1-2', ''],
  ['他 不 开心', 'he is unhappy', '', ''],
  ['彼 は 幸せ ではない', 'he is unhappy', '0-0 2-2', '3-2'],
  ['彼 は 不 親切 だ', 'he is unkind', '0-0 3-2', '2-2'],
])('%s, %s with links "%s" gains "%s"', (source, english, given, gained) => {
  const writer = new AlignmentWriter();
  for (const [, first, second] of given.matchAll(/(\d)-(\d)/g)) writer.link(Number(first), Number(second));
  writer.endSegment(1);
  const links: string[] = [];
  const language = /[ぁ-ん]/.test(source) ? 'ja' : 'zh';
  forEachLink(tieNegators([sideOf(language, source), sideOf('en', english)], writer.finish()), 0, (...link) =>
    links.push(link.join('-')),
  );
  expect(links.join(' ')).toBe(`${given} ${gained}`.trim());
});
