import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A publisher on loopback. Change the returned fields to make it misbehave. */
export async function serveFiles(files: Record<string, Uint8Array>) {
  const publisher = {
    origin: '',
    files,
    /** The Range header of each request. */
    ranges: [] as (string | undefined)[],
    /** How many more answers break off, and after how many bytes. */
    interruptions: 0,
    bytesBeforeInterruption: 100,
    honoursRange: true,
    honoursIfRange: true,
  };
  const server = createServer(({ url = '', headers }, response) => {
    publisher.ranges.push(headers.range);
    const file = files[url];
    if (!file) return void response.writeHead(404).end();
    const ETag = `"${createHash('sha256').update(file).digest('hex')}"`;
    const isCurrent = !publisher.honoursIfRange || headers['if-range'] === ETag;
    const start = publisher.honoursRange && isCurrent ? Number(headers.range?.match(/\d+/) ?? 0) : 0;
    const body = file.subarray(start);
    if (start > 0) response.setHeader('Content-Range', `bytes ${start}-${file.length - 1}/${file.length}`);
    response.writeHead(start > 0 ? 206 : 200, { ETag, 'Content-Length': body.length });
    if (publisher.interruptions === 0) return void response.end(body);
    publisher.interruptions--;
    // The pause lets the client store what it was sent.
    response.write(body.subarray(0, publisher.bytesBeforeInterruption), () =>
      setTimeout(() => response.destroy(), 150),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  publisher.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return publisher;
}
