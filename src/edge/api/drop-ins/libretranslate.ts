import type { Context } from 'hono';
import * as z from 'zod/mini';
import { FILE_EXTENSIONS } from '../../../core/documents/formats.ts';
import { detectLanguage, type Detection } from '../../../core/lang/detect.ts';
import type { Format } from '../../../core/translate/translator.ts';
import { admit } from '../../access/index.ts';
import { accessMode } from '../../access/mode.ts';
import type { AppEnv } from '../../bindings.ts';
import { addCorrection } from '../../custom/corrections.ts';
import type { ErrorCode } from '../../errors.ts';
import { checkSize, REQUEST_LIMITS, SURE_CHARACTERS } from '../../limits.ts';
import { AUTO, detectsSource, translate } from '../../translate.ts';
import { anyFields, asList, languageField, parseFields, textsField, type Fields } from '../fields.ts';
import { keyAmong, type Protocol } from '../protocol.ts';
import { isLanguage, listLanguages, nameOf, servedLanguages, spell, type Spellings } from './languages.ts';
import { serveDownload } from './libretranslate-downloads.ts';

const SPELLINGS: Spellings = { zh: ['zh-Hans', 'zh-Hant'] };
const TYPING_PAUSE_MS = 300;

/** Where the service differs from us. Its clients tell the errors of a key apart by their wording. */
const REFUSALS: Partial<Record<ErrorCode, { status: 400 | 403; message?: string }>> = {
  missing_key: { status: 400, message: 'Please contact the server operator to get an API key' },
  invalid_key: { status: 403, message: 'Invalid API key' },
  too_large: { status: 400 },
  unsupported: { status: 403 },
};

const detectFields = z.lazy(() =>
  z.object({ q: textsField.check(z.refine((q) => q.length > 0, 'a text that is not empty')) }),
);
const translateFields = z.lazy(() =>
  z.extend(detectFields.def.getter(), {
    source: languageField,
    target: languageField,
    format: z.optional(
      z.pipe(z.string('text or html').check(z.toLowerCase()), z.enum(['text', 'html'], 'text or html')),
    ),
    alternatives: z._default(
      z.pipe(z.union([z.number(), z.string()], 'a whole number'), z.coerce.number('a whole number')),
      0,
    ),
  }),
);
const suggestionFields = z.lazy(() =>
  z.object({
    q: z.string('a text'),
    s: z.string('the right translation'),
    source: languageField,
    target: languageField,
  }),
);

export const libreTranslate: Protocol = {
  paths: /^\/(translate|detect|languages|frontend|suggest|translate_file|download_file)(\/|$)/,
  addRoutes(app) {
    app.post('/translate', async (c) => c.json(await translation(c)));
    app.post('/detect', async (c) => {
      const texts = asList(parseFields(detectFields, await admittedFields(c)).q);
      checkSize(texts);
      return c.json([await detection(texts.join('\n'))]);
    });
    app.get('/languages', async (c) => {
      const languages = await listLanguages(c, SPELLINGS);
      return c.json(languages.map(({ code, targets }) => ({ ...named(code), targets })));
    });
    app.get('/frontend/settings', async (c) => c.json(await settings(c)));
    app.post('/suggest', async (c) => c.json(await suggestion(c)));
    app.post('/translate_file', async (c) => {
      // The readers of files would slow every isolate's start.
      const { translateFile } = await import('./libretranslate-files.ts');
      return c.json(await translateFile(c));
    });
    app.get('/download_file/:name', (c) => serveDownload(c, c.req.param('name')));
  },
  refusal(error) {
    const { status = error.status, message = error.message } = REFUSALS[error.code] ?? {};
    return { status, body: { error: message } };
  },
};

async function admittedFields(c: Context<AppEnv>): Promise<Fields> {
  const fields = await anyFields(c.req);
  await admit(c, keyAmong(fields.api_key));
  return fields;
}

async function translation(c: Context<AppEnv>): Promise<object> {
  const { q, alternatives: wanted, ...request } = parseFields(translateFields, await admittedFields(c));
  const alternatives = Math.max(0, Math.min(Math.floor(wanted), REQUEST_LIMITS.alternatives));
  const texts = asList(q);
  const translations = await translate(c, { ...request, texts, alternatives });
  const likeQ = (values: unknown[]): unknown => (typeof q === 'string' ? values[0] : values);
  return {
    translatedText: likeQ(translations.map(({ text }) => text)),
    detectedLanguage: detectsSource(request)
      ? likeQ(await Promise.all(texts.map((text) => detection(text, request.format))))
      : undefined,
    alternatives: alternatives > 0 ? likeQ(translations.map((each) => each.alternatives)) : undefined,
  };
}

/** Unlike LibreTranslate, which only files a suggestion, this uses it from the next request on. */
async function suggestion(c: Context<AppEnv>): Promise<object> {
  const {
    q: text,
    s: translation,
    target,
    ...request
  } = parseFields(suggestionFields, await admittedFields(c));
  checkSize([text]);
  const source = detectsSource(request)
    ? (await detectLanguage(text, 'text', await servedLanguages(c))).language
    : request.source;
  await addCorrection(c, { source, target, text, translation });
  return { success: true };
}

async function detection(text: string, format?: Format): Promise<Detection> {
  const { language, confidence } = await detectLanguage(text, format);
  return isLanguage(language)
    ? { confidence: Math.round(100 * confidence), language: await spell(language, text, SPELLINGS) }
    : { confidence: 0, language: 'en' };
}

async function settings(c: Context<AppEnv>): Promise<object> {
  const [target] = (await listLanguages(c, SPELLINGS)).flatMap(({ targets }) => targets);
  return {
    charLimit: SURE_CHARACTERS,
    frontendTimeout: TYPING_PAUSE_MS,
    apiKeys: true,
    keyRequired: accessMode(c.env) === 'keys',
    suggestions: Boolean(c.env.REIBUN_STORE),
    filesTranslation: true,
    supportedFilesFormat: FILE_EXTENSIONS,
    language: { source: { code: AUTO, name: 'Auto Detect' }, target: named(target) },
  };
}

function named(code: string): { code: string; name: string } {
  return { code, name: nameOf(code) };
}
