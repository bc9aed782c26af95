// POST /translate_file. It is loaded on first use.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import type { Context } from 'hono';
import * as z from 'zod/mini';
import { standardCode, type Translated } from '../../../core/documents/document.ts';
import {
  DECLARES_ENCODING,
  extensionOf,
  formatOfFile,
  type FileFormat,
} from '../../../core/documents/formats.ts';
import { translateDocument } from '../../../core/documents/index.ts';
import { declaredEncoding } from '../../../core/formats/declared-encoding.ts';
import { parseLanguageCode } from '../../../core/lang/codes.ts';
import { detectSourceLanguage, NO_LANGUAGE, UNDETERMINED } from '../../../core/lang/detect.ts';
import { Quota } from '../../../core/model/quota.ts';
import type { TranslateOptions } from '../../../core/translate/translator.ts';
import { admit } from '../../access/index.ts';
import type { AppEnv } from '../../bindings.ts';
import { waitAtMost } from '../../deadline.ts';
import { ApiError } from '../../errors.ts';
import { keepAlive } from '../../keep-alive.ts';
import { checkSize, REQUEST_LIMITS, SECONDS } from '../../limits.ts';
import { AUTO, detectsSource, translate } from '../../translate.ts';
import { readBytes } from '../body.ts';
import { languageField, parseFields, parseMultipart, queryFields } from '../fields.ts';
import { keyAmong } from '../protocol.ts';
import { servedLanguages } from './languages.ts';
import { saveDownload } from './libretranslate-downloads.ts';

const LONGEST_STEM = 100;
const DECLARATION_BYTES = 16_384;

/** A file that has been parsed takes many times its size, so they take turns. */
const inProgress = new Quota(REQUEST_LIMITS.bodyBytes);
const waitForTurn = waitAtMost(SECONDS.longRequestWait, 'other files');

const uploadFields = z.object({
  file: z.instanceof(File, { error: 'one file' }),
  source: languageField,
  target: languageField,
  encoding: z.optional(z.string('the name of an encoding').check(z.maxLength(40))),
});
type Upload = z.output<typeof uploadFields>;
type Reading = Pick<TranslateOptions, 'format' | 'onlyOwn'>;

export async function translateFile(c: Context<AppEnv>): Promise<{ translatedFileUrl: string }> {
  const form = await parseMultipart(await readBytes(c.req), c.req.header('Content-Type') ?? '');
  const fields = { ...queryFields(c.req), ...form };
  await admit(c, keyAmong(fields.api_key));
  const upload = parseFields(uploadFields, fields);
  const work = inProgress.hold({ amount: upload.file.size }, () => translateUpload(c, upload), waitForTurn);
  keepAlive(c, work);
  // Relative, because the app may be mounted under a path.
  return { translatedFileUrl: new URL(`download_file/${await work}`, c.req.url).href };
}

async function translateUpload(c: Context<AppEnv>, upload: Upload): Promise<string> {
  const { file, source, target } = upload;
  const extension = extensionOf(file.name);
  const path = file.name.slice(0, file.name.length - extension.length).slice(-LONGEST_STEM);
  const stem = path.split(/[/\\]/).at(-1)!;
  const name = stem + extension;
  const format = formatOfFile(name);
  const send = inBatches(c, upload);
  const { text } = await translateDocument(await decode(upload, format), format, {
    name,
    from: detectsSource(upload) ? undefined : source,
    to: target,
    translate: (texts, asFormat) => send(texts, { format: asFormat }),
    recall: (texts) => send(texts, { onlyOwn: true }),
  });
  return saveDownload(c, text, { stem: `${stem}.${standardCode(target)}`, extension });
}

async function decode({ file, encoding }: Upload, format: FileFormat): Promise<string> {
  const bytes = await file.bytes();
  const declaredBy = DECLARES_ENCODING[format];
  const opening = String.fromCharCode(...bytes.subarray(0, DECLARATION_BYTES));
  const label =
    getBOMEncoding(bytes) ?? encoding ?? (declaredBy && declaredEncoding(opening, declaredBy)) ?? 'utf-8';
  try {
    return new TextDecoder(label, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const remedy = 'save it as UTF-8, or name its encoding in the field "encoding", such as gbk';
    throw new ApiError('invalid_request', `the file cannot be read as ${label.slice(0, 40)}; ${remedy}`);
  }
}

/** The first call has all that the file holds to translate, so it settles the size and the language. */
function inBatches(
  c: Context<AppEnv>,
  upload: Upload,
): (texts: readonly string[], reading: Reading) => Promise<Translated[]> {
  let source: string | undefined;
  return async (texts, reading) => {
    const all = texts.join('\n');
    if (source === undefined) checkSize([all]);
    source ??= detectsSource(upload) ? await detectSource(c, all, reading, upload.target) : upload.source;
    const batches = [];
    for (let start = 0; start < texts.length; start += REQUEST_LIMITS.texts) {
      const batch = texts.slice(start, start + REQUEST_LIMITS.texts);
      batches.push(await translate(c, { texts: batch, source, target: upload.target, ...reading }));
    }
    return batches.flat();
  };
}

async function detectSource(
  c: Context<AppEnv>,
  text: string,
  reading: Reading,
  target: string,
): Promise<string> {
  const language = await detectSourceLanguage(
    text,
    parseLanguageCode(target)!.language,
    reading,
    await servedLanguages(c),
  );
  if (language !== UNDETERMINED) return language === NO_LANGUAGE ? AUTO : language;
  throw new ApiError('unsupported_language', 'the file is in no language that we know; name its source');
}
