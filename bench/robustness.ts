import * as fc from 'fast-check';
import { withWorker } from './client.ts';
import { generatedRequest, type GeneratedRequest } from './generated-requests.ts';
import type { Row, Subject } from './section.ts';

const REQUESTS = 10_000;
const SEED = 1;
const HANG_MS = 30_000;

export interface Outcome {
  accepted: number;
  refused: number;
  /** Each request that got a 5xx, an error that is not JSON, or no answer. */
  faults: string[];
}

export async function* robustness({ folder }: Subject): AsyncIterable<Row> {
  const { accepted, refused, faults } = await withWorker({ model: folder }, ({ url }) =>
    sendGeneratedRequests(url, REQUESTS, SEED),
  );
  for (const fault of faults) console.error(fault);
  yield { what: 'Generated requests accepted', value: accepted };
  yield { what: 'Generated requests refused with a 4xx', value: refused };
  yield { what: 'Generated requests with a 5xx or no answer', value: faults.length, atMost: 0 };
}

export async function sendGeneratedRequests(url: string, count: number, seed: number): Promise<Outcome> {
  const outcome: Outcome = { accepted: 0, refused: 0, faults: [] };
  for (const request of await fc.sample(generatedRequest, { numRuns: count, seed })) {
    try {
      outcome[await send(url, request)]++;
    } catch (error) {
      const body = new TextDecoder().decode(request.body);
      outcome.faults.push(`${String(error)}: ${request.method} ${request.path} ${body}`.slice(0, 1000));
    }
  }
  return outcome;
}

async function send(url: string, request: GeneratedRequest): Promise<'accepted' | 'refused'> {
  const { method, path, headers, chunked } = request;
  const bytes = method === 'GET' || method === 'HEAD' ? undefined : request.body;
  const body = bytes && chunked ? new Blob([bytes]).stream() : bytes;
  const signal = AbortSignal.timeout(HANG_MS);
  const response = await fetch(url + path, { method, headers, body, duplex: 'half', signal });
  const answer = await response.text();
  if (response.status >= 500) throw new Error(`status ${response.status}`);
  if (response.ok) return 'accepted';
  if (method !== 'HEAD') JSON.parse(answer);
  return 'refused';
}
