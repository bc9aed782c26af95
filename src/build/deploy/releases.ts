// The live release is in KV, and names the one before it in R2. So one write switches model and history together.
import { createHash } from 'node:crypto';
import { InputError } from '../../core/errors.ts';
import { MANIFEST_KEY, parseManifest } from '../../core/model/manifest.ts';
import { FORMAT_VERSION } from '../../core/model/object.ts';
import { formatOf, standbyKey, storedRanges, type Release } from '../../core/model/release.ts';
import { namesOf } from '../publish/staging.ts';
import type { CloudflareApi } from './cloudflare-api.ts';
import { findStores, objectPath, objectSizes, valuePath, type StoreIds } from './stores.ts';

/** It may be of any format. A damaged one counts as none, so that a deploy mends it. */
export async function readLiveRelease(api: CloudflareApi, namespace: string): Promise<Release | undefined> {
  const text = await api.read(valuePath(namespace, MANIFEST_KEY));
  return text === undefined || formatOf(text) === undefined ? undefined : (JSON.parse(text) as Release);
}

/** Does all but the switch. Returns the release, with its way back. */
export async function prepareRelease(
  api: CloudflareApi,
  { bucket, namespace }: StoreIds,
  release: Release,
  live: Release | undefined,
): Promise<Release> {
  if (live && live.format !== release.format) {
    // Old and new code both run for a while, and neither can read the other's model.
    for (const each of [live, release])
      await api.put(valuePath(namespace, standbyKey(each.format)), JSON.stringify(each));
  }
  if (!live || live.version === release.version) return { ...release, previous: live?.previous };
  const text = JSON.stringify(live);
  const previous = `release-${createHash('sha256').update(text).digest('hex').slice(0, 24)}.json`;
  await api.put(objectPath(bucket, previous), text);
  return { ...release, previous };
}

export function switchRelease(api: CloudflareApi, namespace: string, release: Release): Promise<void> {
  return api.put(valuePath(namespace, MANIFEST_KEY), JSON.stringify(release));
}

/** Goes back one model. The Worker's code and settings stay. */
export async function rollBack(
  api: CloudflareApi,
  worker: string,
  dryRun = false,
): Promise<{ model: string; replaced: string }> {
  const { bucket, namespace } = await findStores(api, worker);
  const live = namespace && (await readLiveRelease(api, namespace));
  const text = live && live.previous && bucket && (await api.read(objectPath(bucket, live.previous)));
  if (!text) throw new InputError(`${worker} has no earlier model to go back to`);
  if (live.format !== FORMAT_VERSION || formatOf(text) !== live.format) {
    throw new InputError('the earlier model is for another version of Reibun; deploy it with that version');
  }
  const earlier: Release = parseManifest(text, live.previous!);
  const stored = await objectSizes(api, bucket);
  const lost = [...namesOf(earlier.directions)].find(
    (name) => !stored.has(storedRanges(earlier, name, { offset: 0, length: 1 })[0].key),
  );
  if (lost)
    throw new InputError(`${lost} is no longer in ${bucket}; deploy the earlier model from its folder`);
  if (!dryRun) await switchRelease(api, namespace, earlier);
  return { model: earlier.version, replaced: live.version };
}
