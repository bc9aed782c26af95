import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

/** Miniflare trusts its callers: these reach its own services, or say what address a request is from. */
const CONTROL_PATH = /^\/+cdn-cgi/i;
const CONTROL_HEADER = /^(mf|cf)-/;

export interface Gateway {
  url: string;
  close(): void;
}

/** Lets other machines call a Worker that listens on loopback, doing for it what Cloudflare's network would. */
export async function openGateway(workerUrl: string, host: string, port: number): Promise<Gateway> {
  const server = createServer((incoming, outgoing) => forward(incoming, outgoing, workerUrl));
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

function forward(incoming: IncomingMessage, outgoing: ServerResponse, workerUrl: string): void {
  const url = incoming.url?.startsWith('/') ? URL.parse(workerUrl + incoming.url) : null;
  if (!url || CONTROL_PATH.test(url.pathname)) return void outgoing.writeHead(404).end();
  const headers = {
    ...Object.fromEntries(Object.entries(incoming.headers).filter(([name]) => !CONTROL_HEADER.test(name))),
    'cf-connecting-ip': incoming.socket.remoteAddress ?? '',
  };
  const forwarded = request(url, { method: incoming.method, headers }, (answer) =>
    pipeline(answer, outgoing.writeHead(answer.statusCode!, answer.headers), () => {}),
  );
  forwarded.on('error', () => outgoing.headersSent || outgoing.writeHead(502).end());
  outgoing.on('close', () => outgoing.writableFinished || forwarded.destroy());
  incoming.pipe(forwarded);
}
