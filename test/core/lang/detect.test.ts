import { expect, test } from 'vitest';
import { detectLanguage, detectSourceLanguage, withScript } from '../../../src/core/lang/detect.ts';

test.each([
  ['好', 'zh'],
  ['謝謝', 'zh'],
  ['我的iPhone', 'zh'],
  ['我用Visual Studio Code', 'zh'],
  ['看 https://example.com/the/end/of/a/long/path', 'zh'],
  ['运行 `npm run the build for it`', 'zh'],
  ['我看了The Lord of the Rings', 'zh'],
  ['“I am at the door”是什么意思', 'zh'],
  ['IT部门', 'zh'],
  ['我喜欢<img src=x onerror=alert(1)>和(茶[1]。', 'zh'],
  ['先跑 docker compose up build web worker redis。', 'zh'],
  ['python requests timeout retry 怎么写', 'zh'],
  ['Docker 报错 there is no space left on the device，怎么办？', 'zh'],
  ['我安装的时候出现 unable to resolve the tree of your project', 'zh'],
  ['成都 is bigger than 上海', 'en'],
  ['你好 is the same as 您好', 'en'],
  ['你好，how are you doing today?', 'en'],
  ['Kung pao chicken recipe (宫保鸡丁)', 'en'],
  ['He said “我不知道你在说什么。” and left the room.', 'en'],
  ['Thanks, 王小明', 'en'],
  ['ok', 'en'],
  ['Ｈｅｌｌｏ', 'en'],
  ['I love 北京烤鸭', 'en'],
  ['What does 一举两得 mean?', 'en'],
  ['see https://example.com/wiki/中华人民共和国', 'en'],
  ['', 'zxx'],
  ['12:30 🙂 π', 'zxx'],
  ['me@example.com\nhttps://example.com', 'zxx'],
  ['今日は天気がいいです', 'ja'],
  ['寒い', 'ja'],
  ['コーヒー', 'ja'],
  ['ｶﾒﾗ', 'ja'],
  ['東京駅', 'ja'],
  ['営業時間', 'ja'],
  ['營業時間', 'zh'],
  ['大学', 'zh'],
  ['Visual Studio Codeを使っています', 'ja'],
  ['“ありがとう”是什么意思', 'zh'],
  ['What does ありがとう mean?', 'en'],
  ['(ツ)', 'zxx'],
  ['Hola', 'es'],
  ['donde esta el bano', 'es'],
  ['¿Qué significa 你好?', 'es'],
  ['I flew from Los Angeles to San Francisco', 'en'],
  ['Xiaoming', 'en'],
  ['hotel', 'en'],
  ['Je voudrais un café', 'und'],
  ['Onde fica a estação?', 'und'],
  ['Vorrei una camera', 'und'],
  ['Danke schön', 'und'],
  ['안녕', 'und'],
  ['Привет, OK', 'und'],
])('%s is %s', async (text, language) => {
  expect((await detectLanguage(text)).language).toBe(language);
});

test('mixed text is less certain', async () => {
  expect((await detectLanguage('你好')).confidence).toBe(1);
  expect((await detectLanguage('你好 world')).confidence).toBe(0.67);
});

test('markup, code and what may not be translated are no evidence', async () => {
  expect(
    (await detectLanguage('<div class="a of the">好<script>if (it) do the</script></div>', 'html')).language,
  ).toBe('zh');
  expect((await detectLanguage('<b translate="no">我们的朋友</b>Tea', 'html')).language).toBe('en');
  expect((await detectLanguage('[看](/the/end/of/it)\n\n    if it is there', 'markdown')).language).toBe(
    'zh',
  );
});

test('a sentence in another language makes that the source, but a name does not', async () => {
  const opening = 'Here is the message that came for you. ';
  expect(await detectSourceLanguage(`${opening}我到了。`, 'en', {})).toBe('zh');
  expect(await detectSourceLanguage(`${opening}\n王小明`, 'en', {})).toBe('en');
  expect(await detectSourceLanguage(`${opening}我到了。`, 'zh', {})).toBe('en');
});

test('a text that two languages could claim goes to the likely one', async () => {
  expect((await detectLanguage('大学', 'text', ['ja', 'en'])).language).toBe('ja');
  expect(await detectSourceLanguage('奈雪の茶', 'en', {}, ['zh', 'en'])).toBe('zh');
  expect((await detectLanguage('hotel', 'text', ['es', 'zh'])).language).toBe('es');
  expect((await detectLanguage('Tengo mucha hambre', 'text', ['en', 'zh'])).language).toBe('es');
});

test('a Spanish sentence among English ones makes Spanish the source, but a dish does not', async () => {
  const opening = 'Here is the message that came for you today. ';
  expect(await detectSourceLanguage(`${opening}No puedo ir a tu casa.`, 'en', {})).toBe('es');
  expect(await detectSourceLanguage(`${opening}Chili con carne.`, 'en', {})).toBe('en');
});

test('a Chinese sentence that quotes an English message is no reason to translate into Chinese', async () => {
  expect(await detectSourceLanguage('我收到了 this file is not in your folder 的提示。', 'zh', {})).toBe(
    'zh',
  );
});

test.each([
  ['謝謝', 'traditional'],
  ['這個軟體為什麼打不開？', 'traditional'],
  ['谢谢', undefined],
  ['你好', undefined],
  ['为什么', undefined],
  ['这家店的名字写作“龍門”，很难认。', undefined],
])('the script of %s is %s', async (text, script) => {
  expect((await withScript('zh', text)).script).toBe(script);
});
