import type { Context } from 'hono';
import { basePath } from 'hono/route';
import { deepl } from './drop-ins/deepl.ts';
import { google } from './drop-ins/google.ts';
import { libreTranslate } from './drop-ins/libretranslate.ts';
import { workersAi } from './drop-ins/workers-ai.ts';
import { native } from './native/index.ts';
import type { Protocol } from './protocol.ts';

/** The native API comes last, as it has every path that the others leave. */
export const PROTOCOLS: readonly Protocol[] = [libreTranslate, deepl, google, workersAi, native];

export function protocolOf(c: Context): Protocol {
  const path = c.req.path.slice(basePath(c).replace(/\/$/, '').length);
  return PROTOCOLS.find(({ paths }) => paths.test(path))!;
}
