import { Hono } from 'hono';
import { expect, test, vi } from 'vitest';
import { logFault } from '../../src/edge/log.ts';

test.each(['a secret', 'Error', 'one\n    at secret (line two)'])(
  'a fault with the message %j is logged by its route and frames alone',
  async (message) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const app = new Hono().get('/items/:id', (c) => {
      logFault(new TypeError(message), c);
      return c.body(null);
    });
    await app.request('/items/secret?text=secret');
    const [line] = logged.mock.lastCall!;
    expect(JSON.parse(line)).toMatchObject({ route: 'GET /items/:id', type: 'TypeError' });
    expect(JSON.parse(line).frames[0]).toContain('log.test.ts');
    expect(line).not.toContain('secret');
  },
);
