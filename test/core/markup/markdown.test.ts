import * as fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/errors.ts';
import { readMarkup } from '../../../src/core/markup/index.ts';
import { reword, scrambling } from '../../support/rewording.ts';

const MARKDOWN = { format: 'markdown' } as const;
const passagesOf = (markdown: string) => readMarkup(markdown, MARKDOWN).map(({ text }) => text);

test.each([
  [
    '## a b ##\r\n\r\n* c **d _e_**\r\n  1) [ ] f g\r\n',
    '## B A ##\r\n\r\n* **_E_ D** C\r\n  1) [ ] G F\r\n',
  ],
  ['\uFEFF---\ntitle: x y\n---\na b\n===', '\uFEFF---\ntitle: x y\n---\nB A\n==='],
  ['> [!TIP]\n> a b\n> c d  \n> e f', '> [!TIP]\n> D C\n> B A  \n> F E'],
  [
    'a `x y` <https://x.example>\n\n    x y\n\n~~~\nx y\n~~~',
    '<https://x.example> `x y` A\n\n    x y\n\n~~~\nx y\n~~~',
  ],
  ['a [b c](u "d e") ![f g](v) h', 'H ![G F](v) [C B](u "E D") A'],
  ['[a b] c\n\n[a b]: u', 'C [B A][a b]\n\n[a b]: u'],
  ['**[a b][]**\n\n[a b]: u', '**[B A][a b]**\n\n[a b]: u'],
  ['| a b | c \\| d |\n|:--|--:|\n|e f||', '| B A | D \\| C |\n|:--|--:|\n|F E||'],
  ['a b[^1]\n\n[^1]: c d', 'B A[^1]\n\n[^1]: D C'],
  ['a <kbd>x y</kbd> <b>b</b>', '<b>B</b> <kbd>x y</kbd> A'],
  [
    '<div translate="no">\n\nx y\n\n</div>\n\n<p>a &lt; b</p>',
    '<div translate="no">\n\nx y\n\n</div>\n\n<p>B &lt; A</p>',
  ],
  ['a <code> x\n\nb c', 'A <code> x\n\nC B'],
  ['a \\* b &amp; c -', '\\- C & B \\* A'],
  ['$$\nx y\n$$', '$$\nx y\n$$'],
  ['a $x_1 + y_1$ b `$p$`', '`$p$` B $x_1 + y_1$ A'],
  ['a $5 b $6', '6 $ B 5 $ A'],
  [':::tip x y\na b\n:::', ':::tip x y\nB A\n:::'],
])('%j becomes %j', (markdown, expected) => {
  expect(reword(markdown, MARKDOWN).text).toBe(expected);
});

test('emphasis stays emphasis between Chinese words', () => {
  const chinese = { note: '注意', ':': '：', hot: '很烫', tea: '茶', green: '绿' } as Record<string, string>;
  const translate = (markdown: string) =>
    reword(markdown, MARKDOWN, (words) => words.map((word) => ({ ...word, text: chinese[word.text] })), '')
      .text;
  expect(translate('**note:** hot')).toBe('**注意：** 很烫');
  expect(translate('_green_ tea')).toBe('*绿*茶');
});

test('emphasis and addresses are read as their writer meant them', () => {
  expect(passagesOf('**注意：**请看https://a.example/_x_/y，然后**关门**。')).toEqual([
    '注意：请看https://a.example/_x_/y，然后关门。',
  ]);
});

function outlineOf(markdown: string) {
  const found = { nodes: [] as string[], text: '' };
  const visit = (node: { type: string; value?: string; children?: (typeof node)[] }) => {
    if (node.type === 'text') found.text += node.value!.replace(/[\s\u200B]/g, '');
    else if (node.type === 'inlineCode') found.text += '\uFFFC';
    else found.nodes.push(node.type);
    node.children?.forEach(visit);
  };
  visit(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
  return { ...found, nodes: found.nodes.sort() };
}

test('whatever the translation, the structure stays and words stay words', async () => {
  const hostile = [
    'word',
    '词',
    '词',
    '。',
    '(',
    '1',
    '.',
    '&',
    'lt;',
    '<',
    'b',
    '>',
    ...'*_~`#-+=|![]\\:'.split(''),
  ];
  const words = fc.constantFrom('one', 'two three', 'four, five', 'six `code`', 'seven\neight');
  const wrap = (inner: fc.Arbitrary<string>, ...forms: string[]) =>
    fc.tuple(fc.constantFrom(...forms), inner).map(([form, text]) => form.replace('%', text));
  const row = (item: fc.Arbitrary<string>) =>
    fc.array(item, { minLength: 1, maxLength: 3 }).map((all) => all.join(' '));
  const inner = row(fc.oneof(words, wrap(words, '*%*', '_%_', '~~%~~')));
  const line = row(fc.oneof(words, wrap(words, '_%_', '*%*'), wrap(inner, '**%**', '[%](u)', '__%__')));
  const oneLine = line.map((text) => text.replaceAll('\n', ' '));
  const block = fc.oneof(wrap(line, 'a %', '- a %', '> a %'), wrap(oneLine, '# a %', '| a % |\n|-|'));
  const choices = fc.array(fc.nat(1000), { minLength: 7, maxLength: 40 });
  await fc.assert(
    fc.property(block, choices, fc.constantFrom('', ' '), (markdown, chosen, space) => {
      const { text, wordings } = reword(markdown, MARKDOWN, scrambling(chosen, hostile), space);
      expect(outlineOf(text)).toEqual({
        nodes: outlineOf(markdown).nodes,
        text: wordings[0].text.replaceAll(' ', ''),
      });
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a long document is read as its parts are, wherever the parser’s windows end', () => {
  const parts = [
    '# title\n\nsee [the map] now\n\n',
    '- one\n\n  two\n  - three\n'.repeat(250),
    `\n\`\`\`\n${'code\n\n# code\n'.repeat(500)}\`\`\`\n`,
    `| name | price |\n|-|-|\n${'| tea *hot* | low |\n'.repeat(500)}\n`,
    '> quoted\nlazily\n\n[the map]: /map\n',
  ];
  expect(passagesOf(parts.join(''))).toEqual([
    'title',
    'see the map now',
    ...Array.from({ length: 250 }, () => ['one', 'two', 'three']).flat(),
    'name',
    'price',
    ...Array.from({ length: 500 }, () => ['tea hot', 'low']).flat(),
    'quoted lazily',
  ]);
});

test.each([
  [/nested/, `${'> '.repeat(100_000)}a`],
  [/nested/, `${'*'.repeat(50_000)}a${'*'.repeat(50_000)}`],
  [/marks/, '*a_ '.repeat(25_000)],
  [/lines/, '>\n'.repeat(25_000)],
])('what would take too long to parse is refused: %s', (reason, markdown) => {
  expect(() => passagesOf(markdown)).toThrow(InputError);
  expect(() => passagesOf(markdown)).toThrow(reason);
});
