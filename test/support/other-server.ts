import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface OtherRequest {
  q: string[];
  source: string;
  target: string;
  format: string;
  api_key?: string;
}

/** A LibreTranslate server on loopback. Set `translate`, or `respond` to make it misbehave. */
export async function serveOtherTranslator() {
  const other = {
    url: '',
    requests: [] as OtherRequest[],
    translate: (text: string) => text,
    respond: undefined as ((response: ServerResponse, request: OtherRequest) => unknown) | undefined,
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer((incoming, response) => {
    if (incoming.url !== '/translate') return void response.writeHead(404).end('<h1>Not Found</h1>');
    void (json(incoming) as Promise<OtherRequest>).then((request) => {
      other.requests.push(request);
      if (other.respond) return other.respond(response, request);
      return response.end(JSON.stringify({ translatedText: request.q.map(other.translate) }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  other.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return other;
}
