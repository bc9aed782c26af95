import type { Context } from 'hono';
import { detectLanguage } from '../../../core/lang/detect.ts';
import { languagesOf } from '../../../core/model/manifest.ts';
import { listRoutes, pivotOf } from '../../../core/model/route.ts';
import type { AppEnv } from '../../bindings.ts';
import { checkSize } from '../../limits.ts';
import { currentManifest } from '../../storage/model-store.ts';
import { translateToJson } from '../../translate.ts';
import { asList, jsonFields, parseFields, queryFields, type Fields } from '../fields.ts';
import { admitBearer, type Protocol } from '../protocol.ts';
import { asBody, detectFields, translateFields } from './requests.ts';
import { addStoredRoutes } from './stored.ts';

export const native: Protocol = {
  paths: /^/,
  addRoutes(app) {
    app.post('/v1/translate', async (c) => {
      await admitBearer(c);
      return translation(c, await jsonFields(c.req));
    });
    app.get('/v1/translate', async (c) => {
      await admitBearer(c);
      return translation(c, asBody(queryFields(c.req)));
    });
    app.post('/v1/detect', async (c) => {
      await admitBearer(c);
      const { text, format } = parseFields(detectFields, await jsonFields(c.req));
      const texts = asList(text);
      checkSize(texts);
      return c.json({ detections: await Promise.all(texts.map((each) => detectLanguage(each, format))) });
    });
    app.get('/v1/languages', async (c) => {
      await admitBearer(c);
      const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
      const directions = listRoutes(manifest).map((route) => ({
        source: route.direction.from,
        target: route.direction.to,
        via: pivotOf(route),
        credits: route.direction.credits,
      }));
      const pending = manifest.pending?.map(({ from, to }) => ({ source: from, target: to }));
      return c.json({ model: manifest.version, languages: languagesOf(manifest), directions, pending });
    });
    addStoredRoutes(app);
    app.get('/health', async (c) =>
      c.json({ status: 'ok', model: (await currentManifest(c.env.REIBUN_MANIFEST)).version }),
    );
    // Few isolates are ever asked for these, and all would have to load them.
    app.get('/openapi.json', async (c) => c.json((await import('./openapi.ts')).openApiDocument(c.req.url)));
    app.get('/docs', async (c) => {
      const { openApiDocument } = await import('./openapi.ts');
      const { PAGE_HEADERS, referencePage } = await import('./reference-page.ts');
      return c.html(referencePage(openApiDocument(c.req.url)), 200, PAGE_HEADERS);
    });
  },
  refusal: ({ status, code, message }) => ({ status, body: { error: { code, message } } }),
};

async function translation(c: Context<AppEnv>, fields: Fields): Promise<Response> {
  const { text, glossaryId = [], ...options } = parseFields(translateFields, fields);
  const json = await translateToJson(c, { texts: asList(text), glossaryIds: asList(glossaryId), ...options });
  return c.body(json, 200, { 'Content-Type': 'application/json' });
}
