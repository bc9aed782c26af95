import { expect, test } from 'vitest';
import { parseDirection, parseLanguageCode } from '../../../src/core/lang/codes.ts';

test.each([
  ['zh ZH zh-CN zh_CN zh-Hans zh-Hans-HK zh-SG cmn zho zh_CN.UTF-8', { language: 'zh' }],
  ['zh-TW zh_hk zh-Hant ZH-HANT zh-Hant-CN zt cmn-Hant zho_Hant', { language: 'zh', script: 'traditional' }],
  ['en en-US EN-GB eng en-HK eng_Latn', { language: 'en' }],
  ['fr fr-CA', { language: 'fr' }],
  ['auto z zh- Chinese 中文 zh--CN', undefined],
])('%s', (codes, expected) => {
  for (const code of codes.split(' ')) expect([code, parseLanguageCode(code)]).toEqual([code, expected]);
});

test('a direction names the code that is none', () => {
  expect(() => parseDirection('zh', 'English')).toThrow('"English" is no language code');
});
