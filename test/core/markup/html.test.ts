import * as fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/errors.ts';
import { readMarkup } from '../../../src/core/markup/index.ts';
import { DEEPEST_MARKUP } from '../../../src/core/markup/limits.ts';
import { reword, scrambling } from '../../support/rewording.ts';

const HTML = { format: 'html' } as const;
const passagesOf = (html: string) => readMarkup(html, HTML).map(({ text }) => text);

test.each([
  ['<P CLASS=x>one <b>two <i>three</i></b> four</P >', '<P CLASS=x>FOUR <b><i>THREE</i> TWO</b> ONE</P >'],
  [
    '<!doctype html>\r\n<ul>\r\n <li> a b\r\n <li>c d </ul>',
    '<!doctype html>\r\n<ul>\r\n <li> B A\r\n <li>D C </ul>',
  ],
  ['a <a href="?x&amp;y" title="b c">d</a>', '<a href="?x&amp;y" title="C B">D</a> A'],
  [
    `<img alt=cat><input placeholder='a "b' value="c d">`,
    `<img alt="CAT"><input placeholder='B " A' value="c d">`,
  ],
  [
    '<meta name=description content="a b"><meta name=robots content=all><a aria-label="c d"></a>',
    '<meta name=description content="B A"><meta name=robots content=all><a aria-label="D C"></a>',
  ],
  [
    '<input type=submit value="a b"><input type=submit name=do value="a b">',
    '<input type=submit value="B A"><input type=submit name=do value="a b">',
  ],
  ['a b {% if x %}c d{% endif %} e f', 'B A {% if x %}D C{% endif %} F E'],
  ['a <code>x <b>y</b></code> b <img alt="c d"> e', 'E <img alt="D C"> B <code>x <b>y</b></code> A'],
  [
    'a <i translate="no" title="x y">x y</i> <b class="c notranslate">z</b>',
    '<b class="c notranslate">z</b> <i translate="no" title="x y">x y</i> A',
  ],
  [
    '<div translate=no>x y<p translate=yes>a b</p>x y</div>c d',
    '<div translate=no>x y<p translate=yes>B A</p>x y</div>D C',
  ],
  ['<p translate=no>x y<p>a b', '<p translate=no>x y<p>B A'],
  [
    '<pre>x y</pre><script>x<y</script><style>x y</style>a b',
    '<pre>x y</pre><script>x<y</script><style>x y</style>B A',
  ],
  ['a &lt;b&gt; caf&eacute; &amp c', 'C &amp; CAFÉ &gt; B &lt; A'],
  ['a b<br>c d<!-- x y -->', 'B A<br>D C<!-- x y -->'],
  ['a <a href=x><i class=icon></i> b</a>', '<a href=x><i class=icon></i> B</a> A'],
  ['a <a>\n  b c\n</a>', '<a>\n  C B\n</a> A'],
  ['<b>a b</b> <i>c</i>', '<i>C</i> <b>B A</b>'],
  ['<a>a b</a> | <a>c d</a>', '<a>B A</a> | <a>D C</a>'],
  ['<p>a <b>b c</p>d e</i>', '<p>C <b>B A</p>E D</i>'],
  ['<p>a <code>x y</p>b c <a href="', '<p>A <code>x y</p>C B <a href="'],
  ['a b\n  c d', 'D C\n  B A'],
  ['<p> 12 &amp; 3 </p>', '<p> 12 &amp; 3 </p>'],
])('%j becomes %j', (html, expected) => {
  expect(reword(html, HTML).text).toBe(expected);
});

test('a line break inside a block is a space, or nothing in Chinese', () => {
  expect(passagesOf('<p>the old\n  town</p><p>火车\n站</p>one\n\ntwo')).toEqual([
    'the old town',
    '火车站',
    'one',
    'two',
  ]);
});

test('in XML, elements with no text between them are apart, and names mean nothing', () => {
  const xml = '<?xml version="1.0"?><r><code>a b</code><link>c <Keep>x y</Keep> <x/> &own; d</link></r>';
  expect(reword(xml, { ...HTML, xml: true, ignoreTags: ['Keep'] }).text).toBe(
    '<?xml version="1.0"?><r><code>B A</code><link>D &own; <x/> <Keep>x y</Keep> C</link></r>',
  );
});

test('links are ranges of the document and of the output', () => {
  const html = '<p title="e">a <b>caf&eacute;</b></p>';
  const { text, links } = reword(html, HTML);
  expect(links.map(({ source, target }) => `${html.slice(...source)} ${text.slice(...target)}`)).toEqual([
    'e E',
    'caf&eacute; CAFÉ',
    'a A',
  ]);
});

test('only true nesting counts towards the limit on depth', () => {
  expect(passagesOf(`${'<b>a '.repeat(DEEPEST_MARKUP)}${'</b>'.repeat(DEEPEST_MARKUP)}`)).toHaveLength(1);
  expect(
    passagesOf(['<p><i>a', '<li><b>b', '<br><a name=c>c'].map((each) => each.repeat(1000)).join('')),
  ).toHaveLength(3000);
  expect(() => passagesOf('<div>'.repeat(DEEPEST_MARKUP + 1))).toThrow(InputError);
});

const HOSTILE = ['word', '词', '<', 'b', '>', '</p>', '&', 'amp;', '"', "'", '<!--'];
const choices = fc.array(fc.nat(1000), { minLength: 7, maxLength: 40 });
const space = fc.constantFrom('', ' ');

function parse(html: string) {
  const found = { tags: [] as string[], text: '' };
  const open: string[] = [];
  const parser = new Parser({
    onopentag: (name) => found.tags.push([...open, name].join('>')) && open.push(name),
    onclosetag: () => open.pop(),
    oncomment: () => found.tags.push('comment'),
    ontext: (text) => (found.text += text.replace(/\s/g, '')),
  });
  parser.end(html);
  return { ...found, tags: found.tags.sort() };
}

test('whatever the translation, each element keeps its parent and words stay words', async () => {
  const { content } = fc.letrec<{ content: string; element: string }>((tie) => ({
    content: fc
      .array(
        fc.oneof(
          { maxDepth: 3 },
          fc.constantFrom('one', ' two ', '三', ', ', '\n', '&lt;', '<!---->'),
          tie('element'),
        ),
        { maxLength: 5 },
      )
      .map((parts) => parts.join('')),
    element: fc
      .tuple(fc.constantFrom('b', 'i', 'span'), tie('content'))
      .map(([name, inner]) => `<${name}>${inner}</${name}>`),
  }));
  await fc.assert(
    fc.property(content, choices, space, (inner, chosen, between) => {
      const html = `<p>start ${inner.replace(/\n\s*\n/g, '\n')} end</p>`;
      const { text, wordings } = reword(html, HTML, scrambling(chosen, HOSTILE), between);
      expect(parse(text).tags).toEqual(parse(html).tags);
      expect(parse(text).text).toBe(wordings.map((wording) => wording.text.replaceAll(' ', '')).join(''));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('broken HTML loses no tag and gains none', async () => {
  const TAGS = [
    '<b>',
    '</b>',
    '<i>',
    '</i>',
    '<p>',
    '</p>',
    '<br>',
    '<code>',
    '</code>',
    '<a translate=no>',
    '</a>',
  ];
  const part = fc.constantFrom(...TAGS, 'one', ' two ', '\n', '<u translate=yes>', '</u>', '<img alt="x y">');
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 14, size: 'max' }), choices, (parts, chosen) => {
      const html = parts.join('');
      const { text } = reword(html, HTML, scrambling(chosen, HOSTILE));
      const tagsOf = (each: string) => each.match(/<\/?\w+/g)?.sort();
      expect(tagsOf(text)).toEqual(tagsOf(html));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('any string is read into passages that lie within it', async () => {
  const part = fc.constantFrom(
    ...'<>/!-?="\' &;#[]\na'.split(''),
    '<b',
    '</',
    '<!--',
    '<![CDATA[',
    '<script>',
    '<title>',
    ' alt=',
  );
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 16, size: 'max' }), fc.boolean(), (parts, xml) => {
      const html = parts.join('');
      let position = 0;
      for (const { start, end, text } of readMarkup(html, { ...HTML, xml })) {
        expect([start >= position, start < end, end <= html.length, text.trim()]).toEqual([
          true,
          true,
          true,
          text,
        ]);
        position = start;
      }
      expect(() => reword(html, { ...HTML, xml })).not.toThrow();
    }),
    { seed: 1, numRuns: 2000 },
  );
});
