import { InputError } from '../../core/errors.ts';
import { CloudflareApi } from './cloudflare-api.ts';
import { findCredentials, type Credentials } from './wrangler.ts';

export interface Account {
  id: string;
  credentials: Credentials;
  /** Its paths follow `/accounts/<id>`. */
  api: CloudflareApi;
}

/** Undefined if the user is not logged in. */
export async function findAccount(): Promise<Account | undefined> {
  const credentials = await findCredentials();
  if (!credentials) return undefined;
  const id = process.env.CLOUDFLARE_ACCOUNT_ID?.trim() || (await onlyAccountId(credentials));
  return { id, credentials, api: new CloudflareApi(credentials, `/accounts/${id}`) };
}

export async function requireAccount(): Promise<Account> {
  const account = await findAccount();
  if (account) return account;
  throw new InputError('not logged in to Cloudflare; run npx wrangler login, or set CLOUDFLARE_API_TOKEN');
}

async function onlyAccountId(credentials: Credentials): Promise<string> {
  const accounts = await new CloudflareApi(credentials).listByPage<{ id: string; name: string }>('/accounts');
  if (accounts.length === 1) return accounts[0].id;
  const choices = accounts.map(({ id, name }) => `${id} (${name})`).join(' or ');
  throw new InputError(`set CLOUDFLARE_ACCOUNT_ID to ${choices || "your account's id"}`);
}
