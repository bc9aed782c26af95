import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../core/errors.ts';
import type { Credentials } from './wrangler.ts';

const RETRY_SECONDS = [0.5, 2, 5];
const PAGE_SIZE = 50;

type Method = 'GET' | 'POST' | 'PUT';
type Body = string | Blob;

interface Envelope<Result> {
  success?: boolean;
  result: Result;
  result_info?: { cursor?: string };
  errors?: { code: number; message: string }[];
}

/** The few calls that we make would not repay the 120 MB of Cloudflare's own client. */
export class CloudflareApi {
  readonly #base: string;
  readonly #headers: Record<string, string>;

  /** Every path is taken to follow `root`. */
  constructor(credentials: Credentials, root = '') {
    this.#base = (process.env.CLOUDFLARE_API_BASE_URL ?? 'https://api.cloudflare.com/client/v4') + root;
    this.#headers =
      'token' in credentials
        ? { Authorization: `Bearer ${credentials.token}` }
        : { 'X-Auth-Key': credentials.key, 'X-Auth-Email': credentials.email };
  }

  /** The answer's body as it is, or undefined if there is no such thing. */
  async read(path: string): Promise<string | undefined> {
    const { status, text } = await this.#send('GET', path);
    if (status === 404) return undefined;
    if (status !== 200) throw refusal('GET', path, status, text);
    return text;
  }

  async post<Result>(path: string, fields: object): Promise<Result> {
    const json = new Blob([JSON.stringify(fields)], { type: 'application/json' });
    return (await this.#call<Result>('POST', path, json)).result;
  }

  async put(path: string, body: Body): Promise<void> {
    await this.#call('PUT', path, body);
  }

  async listByPage<Item>(path: string): Promise<Item[]> {
    const items: Item[] = [];
    for (let page = 1; ; page++) {
      const { result } = await this.#call<Item[]>('GET', `${path}?per_page=${PAGE_SIZE}&page=${page}`);
      items.push(...result);
      if (result.length < PAGE_SIZE) return items;
    }
  }

  async listByCursor<Item>(path: string): Promise<Item[]> {
    const items: Item[] = [];
    for (let query = ''; ;) {
      const { result, result_info } = await this.#call<Item[]>('GET', path + query);
      items.push(...result);
      if (!result_info?.cursor) return items;
      query = `?cursor=${encodeURIComponent(result_info.cursor)}`;
    }
  }

  async #call<Result>(method: Method, path: string, body?: Body): Promise<Envelope<Result>> {
    const { status, text } = await this.#send(method, path, body);
    const envelope = parseEnvelope<Result>(text);
    if (!envelope?.success) throw refusal(method, path, status, text);
    return envelope;
  }

  /** Each of our calls is harmless to repeat: at worst, a second attempt to create something is refused. */
  async #send(method: Method, path: string, body?: Body): Promise<{ status: number; text: string }> {
    for (let attempt = 0; ; attempt++) {
      const isLast = attempt === RETRY_SECONDS.length;
      try {
        const response = await fetch(this.#base + path, { method, body, headers: this.#headers });
        const [{ status }, text] = [response, await response.text()];
        if (isLast || (status < 500 && status !== 429)) return { status, text };
      } catch (error) {
        // The error's own message can quote a header, and so the token.
        const cause = ((error as Error).cause as Error | undefined)?.message ?? 'check the API token';
        if (isLast) throw new InputError(`${method} ${path} did not reach Cloudflare: ${cause}`);
      }
      await setTimeout(1000 * RETRY_SECONDS[attempt]);
    }
  }
}

function parseEnvelope<Result>(text: string): Envelope<Result> | undefined {
  try {
    return JSON.parse(text) as Envelope<Result>;
  } catch {
    return undefined;
  }
}

function refusal(method: Method, path: string, status: number, text: string): InputError {
  const causes = parseEnvelope(text)?.errors?.map(({ code, message }) => `${message} (code ${code})`) ?? [];
  return new InputError(`Cloudflare refused ${method} ${path}: ${causes.join('; ') || `status ${status}`}`);
}
