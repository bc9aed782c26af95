import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Miniflare, V4WorkerOptions } from 'miniflare';
import { ModelError } from '../../core/errors.ts';
import { MANIFEST_KEY, type Manifest } from '../../core/model/manifest.ts';
import { objectsPath } from './model-folder.ts';
import { namesOf } from './staging.ts';

const SCRIPT = `export default {
  async fetch(request, { folder, bucket, namespace, manifestKey }) {
    const { names, manifest } = await request.json();
    for (const name of names) await bucket.put(name, (await folder.fetch('http://folder/' + name)).body);
    await namespace.put(manifestKey, manifest);
    return new Response();
  },
};`;

/**
 * A second Worker, which copies a model folder into the local stores, the manifest last.
 * Inside workerd that takes a third of the time that it takes through Miniflare's proxies.
 */
export function modelLoader(
  model: string,
  stores: { bucket: string; namespace: string },
): { worker: V4WorkerOptions; load(miniflare: Miniflare, manifest: Manifest): Promise<void> } {
  const folder = resolve(objectsPath(model));
  const loaded = new Set<string>();
  // It shares the server's port, so its name must be one that no client can guess.
  const name = `loader-${randomUUID()}`;
  return {
    worker: {
      name,
      routes: [`${name}/*`],
      modules: true,
      script: SCRIPT,
      serviceBindings: { folder: { disk: { path: folder } } },
      r2Buckets: { bucket: stores.bucket },
      kvNamespaces: { namespace: stores.namespace },
      bindings: { manifestKey: MANIFEST_KEY },
    },
    async load(miniflare, manifest) {
      const names = [...namesOf(manifest.directions).difference(loaded)];
      const missing = names.map((object) => join(folder, object)).find((path) => !existsSync(path));
      if (missing) throw new ModelError(`${missing} is missing; build the model again`);
      const response = await miniflare.dispatchFetch(`http://${name}/`, {
        method: 'PUT',
        body: JSON.stringify({ names, manifest: JSON.stringify(manifest) }),
      });
      const problem = (await response.text()).split('\n')[0];
      if (!response.ok) throw new ModelError(`${folder} could not be copied to the local bucket: ${problem}`);
      for (const object of names) loaded.add(object);
    },
  };
}
