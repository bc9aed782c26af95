import { Hono } from 'hono';
import { detectLanguage } from '../../core/lang/detect.ts';
import { languagesOf } from '../../core/model/manifest.ts';
import type { AppEnv } from '../bindings.ts';
import { checkSize } from '../limits.ts';
import { currentManifest } from '../storage/model-store.ts';
import { translate } from '../translate.ts';
import { readJson } from './body.ts';
import { fieldsOfQuery, parseDetectRequest, parseTranslateRequest } from './native-requests.ts';

export function nativeApi(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .post('/v1/translate', async (c) =>
      c.json(await translate(c, parseTranslateRequest(await readJson(c.req)))),
    )
    .get('/v1/translate', async (c) =>
      c.json(await translate(c, parseTranslateRequest(fieldsOfQuery(c.req.url)))),
    )
    .post('/v1/detect', async (c) => {
      const texts = parseDetectRequest(await readJson(c.req));
      checkSize(texts);
      return c.json({ detections: texts.map(detectLanguage) });
    })
    .get('/v1/languages', async (c) => {
      const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
      return c.json({
        model: manifest.version,
        languages: languagesOf(manifest),
        directions: manifest.directions.map(({ from, to, credits }) => ({
          source: from,
          target: to,
          credits,
        })),
      });
    })
    .get('/health', async (c) =>
      c.json({ status: 'ok', model: (await currentManifest(c.env.REIBUN_MANIFEST)).version }),
    );
}
