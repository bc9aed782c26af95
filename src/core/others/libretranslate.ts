import { InputError } from '../errors.ts';
import { NO_FALLBACK_HEADER } from './fallback-settings.ts';
import { TranslatorError, type OtherTranslator } from './other-translator.ts';

const BATCH_SIZE = 50;
/** Far more than a batch's translations come to. */
const MOST_REPLY_CHARACTERS = 1_000_000;

interface Reply {
  translatedText?: unknown;
  error?: unknown;
}

/** Takes the server's address with or without `/translate`. No message quotes it, since it may hold a password. */
export function translateEndpoint(address: string): URL {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError("the translator's URL must be a whole address that starts with http:// or https://");
  if (url.username || url.password || url.search)
    throw new InputError("the translator's URL must have no password or query; give its key separately");
  url.pathname = url.pathname.replace(/(?:\/translate)?\/?$/, '/translate');
  return url;
}

/** A client of any server that speaks LibreTranslate's `POST /translate`. */
export function libreTranslate(
  address: string,
  key: string | undefined,
  send: typeof fetch,
): OtherTranslator {
  const endpoint = translateEndpoint(address);
  return {
    batchSize: BATCH_SIZE,
    async translate(texts, { from, to }, signal) {
      const response = await send(endpoint, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', [NO_FALLBACK_HEADER]: '1' },
        body: JSON.stringify({ q: texts, source: from, target: to, format: 'text', api_key: key }),
        // Following one would send the key and the text to a host that nobody named.
        redirect: 'manual',
        signal,
      }).catch(() => {
        throw new TranslatorError('cannot be reached');
      });
      const { translatedText, error } = await readReply(response).catch((): Reply => ({}));
      const said = typeof error === 'string' ? error : '';
      if (!response.ok)
        throw new TranslatorError(
          `answered with status ${response.status}`,
          key ? said.replaceAll(key, '…') : said,
        );
      if (!Array.isArray(translatedText) || !translatedText.every((text) => typeof text === 'string'))
        throw new TranslatorError('did not answer as LibreTranslate does');
      if (translatedText.length !== texts.length)
        throw new TranslatorError(`gave ${translatedText.length} translations for ${texts.length} texts`);
      return translatedText;
    },
  };
}

async function readReply({ body }: Response): Promise<Reply> {
  let json = '';
  for await (const text of body!.pipeThrough(new TextDecoderStream()))
    if ((json += text).length > MOST_REPLY_CHARACTERS) return {};
  return { ...(JSON.parse(json) as Reply) };
}
