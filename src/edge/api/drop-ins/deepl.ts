import type { Context } from 'hono';
import { parseLanguageCode } from '../../../core/lang/codes.ts';
import { admit } from '../../access/index.ts';
import type { AppEnv } from '../../bindings.ts';
import { translate } from '../../translate.ts';
import { anyFields, type Fields } from '../fields.ts';
import { credentials, keyAmong, unsupported, type Answerer, type Protocol } from '../protocol.ts';
import { parseDeeplRequest } from './deepl-options.ts';
import { isLanguage, listLanguages, nameOf, type Spellings } from './languages.ts';

/** A source is named by its language alone, and a target may name a variant. */
const SPELLINGS: Spellings = { en: ['en', 'en-US'], zh: ['zh', 'zh-Hans', 'zh-Hant'] };
/** Nothing is counted. Clients stop translating once the count reaches the limit. */
const USAGE = { character_count: 0, character_limit: 1e12 };

export const deepl: Protocol = {
  paths: /^\/v[23]\//,
  addRoutes(app) {
    // The service has retired GET and `auth_key`, but older clients still use them.
    const route = (path: string, answer: Answerer): void =>
      void app.on(['GET', 'POST'], path, async (c) => {
        const fields = await anyFields(c.req);
        await admit(c, keyAmong(credentials(c, 'DeepL-Auth-Key'), fields.auth_key));
        return c.json(await answer(fields, c));
      });
    route('/v2/translate', translations);
    route('/v2/languages', languagesV2);
    route('/v3/languages', languagesV3);
    route('/v2/usage', () => USAGE);
    const glossaries = ['/v2/glossaries/*', '/v3/glossaries/*', '/v2/glossary-language-pairs'];
    app.on('ALL', glossaries, () => Promise.reject(unsupported('stored glossaries')));
    app.all('/v2/document/*', () => Promise.reject(unsupported('documents')));
  },
  refusal: ({ status, message }) => ({ status: status === 401 ? 403 : status, body: { message } }),
};

async function translations(fields: Fields, c: Context<AppEnv>): Promise<object> {
  const { request, modelType, showBilled } = parseDeeplRequest(fields);
  const results = await translate(c, request);
  // Clients need a language even for a text with no words, which is as much in the target's as in any.
  const { language: target } = parseLanguageCode(request.target)!;
  return {
    translations: results.map(({ text, source }, index) => ({
      detected_source_language: (isLanguage(source) ? source : target).toUpperCase(),
      text,
      billed_characters: showBilled ? Array.from(request.texts[index]).length : undefined,
      model_type_used: modelType,
    })),
  };
}

async function languagesV2({ type }: Fields, c: Context<AppEnv>): Promise<object> {
  const asTarget = type === 'target';
  return (await languages(c))
    .filter((language) => (asTarget ? language.usable_as_target : language.usable_as_source))
    .map(({ lang, name }) => ({
      language: lang.toUpperCase(),
      name,
      supports_formality: asTarget ? false : undefined,
    }));
}

async function languagesV3({ resource = 'translate_text' }: Fields, c: Context<AppEnv>): Promise<object> {
  if (resource !== 'translate_text') throw unsupported('any resource but translate_text');
  return (await languages(c)).map((language) => ({ ...language, status: 'stable', features: {} }));
}

async function languages(
  c: Context<AppEnv>,
): Promise<{ lang: string; name: string; usable_as_source: boolean; usable_as_target: boolean }[]> {
  const listed = await listLanguages(c, SPELLINGS);
  return listed.map(({ code, isMain, targets }) => ({
    lang: code,
    name: nameOf(code),
    usable_as_source: isMain && targets.length > 0,
    usable_as_target: listed.some((other) => other.targets.includes(code)),
  }));
}
