import { createHash, randomBytes } from 'node:crypto';
import { KEY_PATTERN, KEY_PREFIX } from '../../core/api-key.ts';
import { InputError } from '../../core/errors.ts';

export interface KeyRecord {
  id: string;
  label: string;
  /** SHA-256 of the key, which is too random to need a salt or a slow hash. */
  hash: string;
  created: string;
  /** A revoked key keeps its record, so that its id always means the same key. */
  revoked: string | null;
}

export interface KeyStore {
  list(): Promise<KeyRecord[]>;
  /** Adds the record, or replaces the one with its id. */
  save(record: KeyRecord): Promise<void>;
}

export type KeySummary = Omit<KeyRecord, 'hash'>;

const LABEL = /^[^\p{Cc}]{0,100}$/u;

/** The key itself is stored nowhere. */
export async function createKey(store: KeyStore, label: string): Promise<KeySummary & { key: string }> {
  if (!LABEL.test(label)) throw new InputError('a label is one line of at most 100 characters');
  const id = randomBytes(5).toString('hex');
  const key = `${KEY_PREFIX}${id}_${randomBytes(20).toString('hex')}`;
  const summary = { id, label, created: new Date().toISOString(), revoked: null };
  await store.save({ ...summary, hash: createHash('sha256').update(key).digest('hex') });
  return { key, ...summary };
}

export async function listKeys(store: KeyStore): Promise<KeySummary[]> {
  return (await store.list()).map(summarise);
}

/** `which` is a key's id, its label, or the key itself. */
export async function revokeKey(store: KeyStore, which: string): Promise<KeySummary> {
  const records = await store.list();
  const id = KEY_PATTERN.exec(which.trim())?.[1] ?? which.trim();
  const labelled = records.filter(({ label, revoked }) => label !== '' && label === which && !revoked);
  const record = records.find((each) => each.id === id) ?? (labelled.length === 1 ? labelled[0] : undefined);
  if (!record) {
    throw new InputError(
      labelled.length > 1
        ? `${labelled.length} keys have that label; give an id: ${labelled.map((each) => each.id).join(', ')}`
        : 'no live key has that id or label; see reibun keys list',
    );
  }
  const revoked = { ...record, revoked: record.revoked ?? new Date().toISOString() };
  await store.save(revoked);
  return summarise(revoked);
}

function summarise({ id, label, created, revoked }: KeyRecord): KeySummary {
  return { id, label, created, revoked };
}
