import { expect, test } from 'vitest';
import { detectLanguage, detectSourceLanguage } from '../../../src/core/lang/detect.ts';

test.each([
  ['好', 'zh'],
  ['謝謝', 'zh'],
  ['我的iPhone', 'zh'],
  ['我用Visual Studio Code', 'zh'],
  ['看 https://example.com/the/end/of/a/long/path', 'zh'],
  ['运行 `npm run the build for it`', 'zh'],
  ['奈雪の茶', 'zh'],
  ['我看了The Lord of the Rings', 'zh'],
  ['“I am at the door”是什么意思', 'zh'],
  ['IT部门', 'zh'],
  ['Thanks, 王小明', 'en'],
  ['ok', 'en'],
  ['Ｈｅｌｌｏ', 'en'],
  ['I love 北京烤鸭', 'en'],
  ['What does 一举两得 mean?', 'en'],
  ['see https://example.com/wiki/中华人民共和国', 'en'],
  ['', 'zxx'],
  ['12:30 🙂 π', 'zxx'],
  ['me@example.com\nhttps://example.com', 'zxx'],
  ['今日は天気がいいです', 'und'],
  ['안녕', 'und'],
  ['Привет, OK', 'und'],
])('%s is %s', (text, language) => {
  expect(detectLanguage(text).language).toBe(language);
});

test('mixed text is less certain', () => {
  expect(detectLanguage('你好').confidence).toBe(1);
  expect(detectLanguage('你好 world').confidence).toBe(0.67);
});

test('markup, code and what may not be translated are no evidence', () => {
  expect(
    detectLanguage('<div class="a of the">好<script>if (it) do the</script></div>', 'html').language,
  ).toBe('zh');
  expect(detectLanguage('<b translate="no">我们的朋友</b>Tea', 'html').language).toBe('en');
  expect(detectLanguage('[看](/the/end/of/it)\n\n    if it is there', 'markdown').language).toBe('zh');
});

test('a sentence in another language makes that the source, but a name does not', () => {
  const opening = 'Here is the message that came for you. ';
  expect(detectSourceLanguage(`${opening}我到了。`, 'en', {})).toBe('zh');
  expect(detectSourceLanguage(`${opening}\n王小明`, 'en', {})).toBe('en');
  expect(detectSourceLanguage(`${opening}我到了。`, 'zh', {})).toBe('en');
});
