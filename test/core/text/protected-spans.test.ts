import { expect, test } from 'vitest';
import { findProtectedSpans } from '../../../src/core/text/protected-spans.ts';
import { LITERAL_TAG, NUMBER_TAG } from '../../../src/core/text/token.ts';

const tagged = (line: string, tag: string) =>
  findProtectedSpans(line).flatMap(({ word, text }) => (word === tag ? [text] : []));

test.each([
  ['请访问https://example.com/a?b=1&c=2了解详情。', ['https://example.com/a?b=1&c=2']],
  ['打开https://example.com/然后登录', ['https://example.com/']],
  ['见https://example.org/wiki/北京，谢谢', ['https://example.org/wiki/北京']],
  ['(see https://example.org/wiki/Go_(game)).', ['https://example.org/wiki/Go_(game)']],
  ['去example.com/docs看看，或www.example.se。', ['example.com/docs', 'www.example.se']],
  ['发到a.b+c@example.co.uk吧', ['a.b+c@example.co.uk']],
  ['Open report_v2.pdf.', ['report_v2.pdf']],
  ['问@li_ming或@小王 吧', ['@li_ming', '@小王']],
  ['#周末去哪#真好 #tbt', ['#周末去哪#', '#tbt']],
  ['hi <@123> <#C1|general> :smile::+1:', ['<@123>', '<#C1|general>', ':smile:', ':+1:']],
  ['运行`npm  ｔest`吧', ['`npm  ｔest`']],
  ['{name}有{{a.b}}个${x}，%s和%1$s', ['{name}', '{{a.b}}', '${x}', '%s', '%1$s']],
  ['好👨‍👩‍👧👍🏽🇯🇵1️⃣❤️', ['👨‍👩‍👧', '👍🏽', '🇯🇵', '1️⃣', '❤️']],
  [
    '见https://example.com/搜索?q=你好&x=1，或https://例子.中国/路径',
    ['https://example.com/搜索?q=你好&x=1', 'https://例子.中国/路径'],
  ],
  ['Try localhost:3000/api or git@example.com:a/b.git.', ['localhost:3000/api', 'git@example.com:a/b.git']],
  [
    "Ask @josé, @al@example.social or o'neil@example.ie.",
    ['@josé', '@al@example.social', "o'neil@example.ie"],
  ],
  ['把~/.profile和C:\\Temp\\a.log放到/usr/local/bin里', ['~/.profile', 'C:\\Temp\\a.log', '/usr/local/bin']],
  ['Pass --dry-run to list.sort() in src/a.ts.', ['--dry-run', 'list.sort()', 'src/a.ts']],
  ['%1 of %TOTAL% in $(DIR)\\n<b>{名字}</b>', ['%1', '%TOTAL%', '$(DIR)', '\\n', '<b>', '{名字}', '</b>']],
  ['You have {n, plural, one {# key} other {# keys}}.', ['{n, plural, one {# key} other {# keys}}']],
  ['好的:) 谢谢^_^', [':)', '^_^']],
  ['Tea and/or file(s), 5 km/h--no more; x <3, R&D; note:Do it', []],
  ['I went home.It was 50%sure, #1 in C# at 9:45:10, e.g. a {big one}', []],
])('the literals of %s', (line, literals) => {
  expect(tagged(line, LITERAL_TAG)).toEqual(literals);
});

test.each([
  ['$1,284.50 at 9:45pm, or 3.5.', ['1,284.50', '9:45', '3.5']],
  ['共１，２８４．５元', ['1,284.5']],
  ['100，200和3-15', ['100', '200', '15']],
  ['2024-03-01 or 3/1', ['2024-03-01', '3/1']],
  ['0 12 13 007', ['13', '007']],
  ['MP3 COVID-19 v1.25 21st 3.5G', []],
])('the numbers of %s', (line, numbers) => {
  expect(tagged(line, NUMBER_TAG)).toEqual(numbers);
});
