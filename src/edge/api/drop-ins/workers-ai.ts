// Cloudflare's REST API for the Workers AI model m2m100.
import * as z from 'zod/mini';
import { LANGUAGE_CODES } from '../../../core/lang/catalogue.ts';
import { admit } from '../../access/index.ts';
import type { ErrorCode } from '../../errors.ts';
import { translate } from '../../translate.ts';
import { jsonFields, languageField, parseFields } from '../fields.ts';
import { credentials, unsupported, type Protocol } from '../protocol.ts';
import { nameOf } from './languages.ts';

const MODEL = '@cf/meta/m2m100-1.2b';

/** The service's numbers for errors. Its statuses are the same as ours. */
const NUMBERS: Record<ErrorCode, number> = {
  invalid_request: 3003,
  store_full: 3003,
  unsupported_language: 3003,
  unsupported: 5007,
  missing_key: 10000,
  invalid_key: 10000,
  forbidden_host: 10000,
  not_found: 7000,
  method_not_allowed: 7001,
  too_large: 3006,
  rate_limited: 3040,
  internal: 3043,
  model_unavailable: 3043,
  timeout: 3007,
};

const runFields = z.lazy(() =>
  z.object({
    text: z.string('a string that is not empty').check(z.minLength(1)),
    source_lang: z._default(languageField, 'en'),
    target_lang: languageField,
  }),
);

export const workersAi: Protocol = {
  paths: /^\/client\/v4\//,
  addRoutes(app) {
    app.post('/client/v4/accounts/:account/ai/run/:model{.+}', async (c) => {
      await admit(c, credentials(c, 'Bearer'));
      if (c.req.param('model') !== MODEL) throw unsupported(`any model but ${MODEL}`);
      const { text, source_lang, target_lang } = parseFields(runFields, await jsonFields(c.req));
      const request = { texts: [text], source: codeOf(source_lang), target: codeOf(target_lang) };
      const [translation] = await translate(c, request);
      return c.json({
        result: { translated_text: translation.text },
        success: true,
        errors: [],
        messages: [],
      });
    });
  },
  refusal: ({ status, code, message }) => ({
    status,
    body: { result: null, success: false, errors: [{ code: NUMBERS[code], message }], messages: [] },
  }),
};

let codesByName: Map<string, string> | undefined;

/** The service's own examples name their languages, as in "english". */
function codeOf(nameOrCode: string): string {
  codesByName ??= new Map(LANGUAGE_CODES.map((code) => [nameOf(code).toLowerCase(), code]));
  return codesByName.get(nameOrCode.toLowerCase()) ?? nameOrCode;
}
