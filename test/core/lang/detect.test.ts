import { expect, test } from 'vitest';
import { detectLanguage } from '../../../src/core/lang/detect.ts';

test.each([
  ['好', 'zh'],
  ['謝謝', 'zh'],
  ['我的iPhone', 'zh'],
  ['我用Visual Studio Code', 'zh'],
  ['看 https://example.com/the/end/of/a/long/path', 'zh'],
  ['运行 `npm run the build for it`', 'zh'],
  ['奈雪の茶', 'zh'],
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
