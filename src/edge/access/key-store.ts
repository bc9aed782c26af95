import type { Context } from 'hono';
import { sha256 } from 'hono/utils/crypto';
import { KEY_PATTERN } from '../../core/api-key.ts';
import type { AppEnv } from '../bindings.ts';
import { keepAlive } from '../keep-alive.ts';
import { readFrom, StorageError, waitForStorage } from '../storage/storage-error.ts';

const KEY_SECONDS = {
  /** The least time between reads, and so the longest that a new key waits. */
  betweenReads: 5,
  /** An older list is read again in the background. */
  fresh: 30,
  /** An older list is not used. D1 has no lag of its own, so this bounds the life of a revoked key. */
  trusted: 45,
};

interface KeyList {
  idsByHash: ReadonlyMap<string, string>;
  /** When its read began. */
  time: number;
}

// All the live keys are read at once, so that neither reads nor memory grow with the keys that callers try.
let list: KeyList = { idsByHash: new Map(), time: 0 };
let lastRead: { done: Promise<void>; time: number } | undefined;

/** Undefined if the key is wrong or revoked. */
export async function findKeyId(c: Context<AppEnv>, key: string): Promise<string | undefined> {
  if (!KEY_PATTERN.test(key)) return undefined;
  const hash = (await sha256(key))!;
  if (!list.idsByHash.has(hash) || secondsSince(list) >= KEY_SECONDS.trusted)
    await waitForStorage(refresh(c));
  else if (secondsSince(list) >= KEY_SECONDS.fresh) void refresh(c);
  return list.idsByHash.get(hash);
}

function refresh(c: Context<AppEnv>): Promise<void> {
  const database = c.env.REIBUN_DATABASE;
  if (!database) throw new StorageError('the key store, REIBUN_DATABASE, is not bound');
  if (!lastRead || secondsSince(lastRead) >= KEY_SECONDS.betweenReads) {
    const time = Date.now();
    lastRead = { time, done: readList(database, time) };
    keepAlive(c, lastRead.done);
  }
  return lastRead.done;
}

async function readList(database: D1Database, time: number): Promise<void> {
  const rows = await readFrom('the key store', () =>
    database.prepare('SELECT hash, id FROM keys WHERE revoked IS NULL').raw<[string, string]>(),
  );
  // A slow read must not bring back a key that a later one found revoked.
  if (time >= list.time) list = { idsByHash: new Map(rows), time };
}

function secondsSince({ time }: { time: number }): number {
  return (Date.now() - time) / 1000;
}
