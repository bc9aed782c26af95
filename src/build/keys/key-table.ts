import type { KeyRecord, KeyStore } from './keys.ts';

/** The Worker reads this table in src/edge/access/key-store.ts. */
export const CREATE_KEY_TABLE = `CREATE TABLE IF NOT EXISTS keys
  (id TEXT PRIMARY KEY, label TEXT NOT NULL, hash TEXT NOT NULL, created TEXT NOT NULL, revoked TEXT)`;

/** Takes a JSON array of records. D1's API takes only strings as parameters, and `revoked` can be null. */
export const SAVE_KEYS = `INSERT INTO keys
  SELECT value ->> 'id', value ->> 'label', value ->> 'hash', value ->> 'created', value ->> 'revoked'
  FROM json_each(?) WHERE true ON CONFLICT (id) DO UPDATE SET revoked = excluded.revoked`;

export type Query = <Row>(sql: string, ...params: string[]) => Promise<Row[]>;

/** The keys of a deployed Worker. */
export async function openKeyTable(query: Query): Promise<KeyStore> {
  await query(CREATE_KEY_TABLE);
  return {
    list: () => query<KeyRecord>('SELECT * FROM keys ORDER BY created'),
    async save(record) {
      await query(SAVE_KEYS, JSON.stringify([record]));
    },
  };
}
