import { Hono } from 'hono';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { refuseForeignHosts } from './access.ts';
import { nativeApi } from './api/native.ts';
import type { AppEnv } from './bindings.ts';
import { ApiError, errorResponse } from './errors.ts';

export type { Bindings } from './bindings.ts';

/** The whole API. To serve it from a Worker of your own: `yours.route('/translation', createApp())`. */
export function createApp(): Hono<AppEnv> {
  const app = new Hono<AppEnv>();
  app.use(refuseForeignHosts);
  app.use(
    methodNotAllowed({
      app,
      onMethodNotAllowed: (c, methods) => {
        c.header('Allow', methods.join(', '));
        return errorResponse(new ApiError('method_not_allowed', `use one of ${methods.join(', ')}`), c);
      },
    }),
  );
  app.route('/', nativeApi());
  app.notFound((c) => errorResponse(new ApiError('not_found', 'no such path; try POST /v1/translate'), c));
  app.onError(errorResponse);
  return app;
}
