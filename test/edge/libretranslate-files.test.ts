// Files on a public deployment, through two isolates.
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { translateFile } from '../../src/index.ts';
import { scratchFile } from '../support/scratch-files.ts';
import { toyModel } from './support/toy-worker.ts';
import { startTwoIsolates } from './support/two-isolates.ts';

const model = toyModel();
let deployment: Awaited<ReturnType<typeof startTwoIsolates>>;
beforeAll(async () => void (deployment = await startTwoIsolates(model)));
afterAll(() => deployment?.stop());

const srt = (cue: string) => `1\r\n00:00:01,000 --> 00:00:02,000\r\n${cue}\r\n\r\n`;
const TEA_IN_GBK = new Uint8Array([0xb2, 0xe8]);

async function upload(name: string, content: string | Uint8Array<ArrayBuffer>, fields = {}) {
  const form = new FormData();
  form.set('file', new File([content], name));
  for (const [field, value] of Object.entries({ source: 'auto', target: 'en', ...fields }))
    form.set(field, value);
  const encoded = new Response(form);
  const response = await deployment.miniflare.dispatchFetch('http://reibun.test/translate_file', {
    method: 'POST',
    headers: { 'MF-Route-Override': 'first', 'Content-Type': encoded.headers.get('Content-Type')! },
    body: await encoded.arrayBuffer(),
  });
  const body = (await response.json()) as { translatedFileUrl: string; error?: string };
  return { status: response.status, url: body.translatedFileUrl, error: body.error };
}

const download = (url: string) =>
  deployment.miniflare.dispatchFetch(url, { headers: { 'MF-Route-Override': 'second' } });
const downloaded = async ({ url }: { url: string }) =>
  Buffer.from(await (await download(url)).arrayBuffer()).toString();

test.each([
  ['a.txt', '我喜欢茶。\n'],
  ['a.md', '# 茶\n\n我喜欢**咖啡**。\n'],
  ['a.html', '<p>我喜欢<b>咖啡</b>。</p>'],
  ['a.srt', `\uFEFF${srt('- 我喜欢咖啡。')}`],
  ['a.vtt', 'WEBVTT\n\n00:01.000 --> 00:02.000\n<v 汤姆>我喜欢茶。\n'],
  ['a.po', '#, c-format\nmsgid "%s喜欢%s。"\nmsgstr ""\n'],
  ['a.xlf', '<xliff srcLang="zh"><file><unit><segment><source>茶</source></segment></unit></file></xliff>'],
])('another isolate serves what the library makes of %s', async (name, content) => {
  const { text } = await translateFile(scratchFile(name, content), { from: 'zh', to: 'en', model });
  expect(text).toMatch(/tea|coffee|like/i);
  expect(await downloaded(await upload(name, content))).toBe(text);
});

test('lists its formats', async () => {
  expect((await deployment.first.call(undefined, 'GET', '/frontend/settings')).body).toMatchObject({
    filesTranslation: true,
    supportedFilesFormat: expect.arrayContaining(['.txt', '.srt', '.po', '.xliff']),
  });
});

test('reads other encodings', async () => {
  const utf16 = new Uint8Array(Buffer.from(`\uFEFF${srt('我喜欢茶。')}`, 'utf16le'));
  expect(await downloaded(await upload('a.srt', utf16))).toBe(`\uFEFF${srt('I like tea.')}`);
  expect(await downloaded(await upload('a.txt', TEA_IN_GBK, { encoding: 'gbk' }))).toMatch(/^tea$/i);
});

test('translates more cues than a request may have texts', async () => {
  const cues = (text: string) => Array.from({ length: 1001 }, (_, at) => srt(`${text}\r\n${at}`)).join('');
  expect(await downloaded(await upload('a.srt', cues('我喜欢茶。')))).toBe(cues('I like tea.'));
});

test('a page is served only as an attachment, under a name of its own', async () => {
  const [{ url }, again] = [await upload('菜单 "1".html', '<p>茶'), await upload('菜单 "1".html', '<p>茶')];
  expect(again.url).not.toBe(url);
  expect(Object.fromEntries((await download(url)).headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'x-content-type-options': 'nosniff',
    'content-disposition': expect.stringMatching(/^attachment; filename\*=UTF-8''%E8%8F%9C[%\w]+\.en\.html$/),
  });
});

test('a file expires, and a later upload deletes it and nothing else', async () => {
  const bucket = await deployment.miniflare.getR2Bucket('REIBUN_OBJECTS', 'first');
  const keys = async () => ((await bucket.list()).objects as { key: string }[]).map(({ key }) => key);
  const modelKeys = (await keys()).filter((key) => !key.startsWith('downloads/'));
  const { url } = await upload('a.txt', '茶');
  for (const isolate of [deployment.first, deployment.second]) await isolate.set({ skipSeconds: 1801 });
  expect((await download(url)).status).toBe(404);
  expect((await download(`http://reibun.test/download_file/${modelKeys[0]}`)).status).toBe(404);

  const later = await upload('a.txt', '茶');
  const expected = [...modelKeys, `downloads/${later.url.split('/').at(-1)}`];
  await vi.waitFor(async () => expect((await keys()).sort()).toEqual(expected.sort()), 10_000);
});

test.each([
  ['a.docx', '茶', {}, 400, 'no known format'],
  ['a.txt', TEA_IN_GBK, {}, 400, '"encoding"'],
  ['a.txt', '이것은 펜입니다', {}, 400, 'name its source'],
  ['a.txt', '茶', { target: 'fr' }, 400, 'unsupported language'],
  ['a.txt', '茶', { api_key: 'reibun_wrong' }, 403, 'Invalid API key'],
  ['a.po', 'msgid ""\nmsgstr "Language: ja\\n"', {}, 400, 'into ja, not en'],
  ['long.txt', '茶'.repeat(100_001), {}, 400, 'at most 300000'],
  ['huge.txt', '茶'.repeat(400_000), {}, 400, 'the body is over'],
])('refuses %s (%#)', async (name, content, fields, status, message) => {
  expect(await upload(name, content, fields)).toMatchObject({
    status,
    error: expect.stringContaining(message),
  });
});
