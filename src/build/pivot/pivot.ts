// What `--via` adds to the build of a direction.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Layer, SPARE_RANKS } from '../../core/model/layer.ts';
import type { Direction, Selection } from '../../core/model/manifest.ts';
import { packObject } from '../../core/model/object.ts';
import { findLegs } from '../../core/model/route.ts';
import { saveShards, SHARD_BYTES, packShards } from '../compile/pack-shards.ts';
import { comparable } from '../corpus/dev-pairs.ts';
import { CODE, packageFiles } from '../paths.ts';
import type { Progress } from '../progress.ts';
import { cachePathOf, objectsPath, readManifest } from '../publish/model-folder.ts';
import { namesOf, type Staging } from '../publish/staging.ts';
import { cachedStage, fingerprint } from '../stage-cache.ts';
import type { Threads } from '../threads.ts';
import type { DevPair } from '../tune/candidate-lists.ts';
import { fitSelection } from './fit-selection.ts';
import type { StoredLayer } from './stored-layer.ts';
import { readLegs, type StoredLegs } from './triangulate.ts';

export interface PivotChoice {
  from: string;
  via: string;
  to: string;
  /** The folder that has both legs. */
  model: string;
}

const TRIANGULATION_INPUTS = [`${CODE}/build/{pivot,compile,dictionary}/**/*.*s`, 'package.json'];
/** The commonest words' rules, which are read with the core. */
const RESIDENT_BYTES = 1.5e6;

/** The two directions that a third is built through. */
export class Pivot {
  readonly #stored: StoredLegs;
  readonly #layers: StoredLayer[];
  readonly #cache: string;
  readonly #threads: Threads;
  readonly #progress: Progress;

  static async open(
    { from, via, to, model }: PivotChoice,
    threads: Threads,
    progress: Progress,
  ): Promise<Pivot> {
    const stored = {
      legs: findLegs(await readManifest(model), from, via, to),
      objectFolder: objectsPath(model),
    };
    return new Pivot(stored, await readLegs(stored), cachePathOf(model), threads, progress);
  }

  private constructor(
    stored: StoredLegs,
    layers: StoredLayer[],
    cache: string,
    threads: Threads,
    progress: Progress,
  ) {
    this.#stored = stored;
    this.#layers = layers;
    this.#cache = cache;
    this.#threads = threads;
    this.#progress = progress;
  }

  /** The pairs that neither leg was trained on. The others would make tuning trust the legs far too much. */
  unseen(dev: readonly DevPair[]): DevPair[] {
    const [first, second] = this.#layers;
    const seen = new Set<string>();
    for (const { source } of first.lines()) seen.add(comparable(source));
    for (const { target } of second.lines()) seen.add(comparable(target));
    const unseen = dev.filter(
      ({ source, target }) => !seen.has(comparable(source)) && !seen.has(comparable(target)),
    );
    if (unseen.length < dev.length)
      this.#progress.say(
        `Not tuning on ${dev.length - unseen.length} of ${dev.length} dev pairs: a leg's corpus has them`,
      );
    return unseen;
  }

  /** Writes the second leg's side in the target language to a file, for the language model. Returns its path. */
  async writeTargetText({ objectFolder }: Staging): Promise<string> {
    const path = join(objectFolder, 'target-text.txt');
    const lines = new Set(Array.from(this.#layers[1].lines(), ({ target }) => `${target}\n`));
    await writeFile(path, [...lines].join(''));
    return path;
  }

  /** A direction of triangulated rules alone, which has the first leg's analyser and the second's language model. */
  async directionAlone(staging: Staging): Promise<Omit<Direction, 'weights'>> {
    const [first, second] = this.#stored.legs;
    const { languageModel, rescoring } = second.objects;
    const own = await this.#saveLayer(staging, true);
    return {
      from: first.from,
      to: second.to,
      objects: { analyser: first.objects.analyser, languageModel, ...own, ...(rescoring && { rescoring }) },
      search: first.search,
      pairs: 0,
      ...this.#credits([], true),
    };
  }

  /** Gives a direction the triangulated rules, as a layer under its own. */
  async addTo(direction: Direction, staging: Staging): Promise<void> {
    const { core, shards } = await this.#saveLayer(staging, false);
    Object.assign(direction.objects, { pivotCore: core, pivotShards: shards });
    Object.assign(direction, this.#credits(direction.credits, direction.hasPublicCorpus));
  }

  /** Undefined if it does not pay. The direction is tuned, and in the staging folder. */
  selectionFor(
    direction: Direction,
    { objectFolder }: Staging,
    dev: readonly DevPair[],
  ): Promise<Selection | undefined> {
    const model = { direction, objectFolder, legs: this.#stored.legs };
    return fitSelection(model, dev, this.#threads, this.#progress);
  }

  #credits(own: readonly string[], isPublic = false): Pick<Direction, 'credits' | 'hasPublicCorpus'> {
    const { legs } = this.#stored;
    return {
      credits: [...new Set([...own, ...legs.flatMap(({ credits }) => credits)])],
      hasPublicCorpus: isPublic && legs.every(({ hasPublicCorpus }) => hasPublicCorpus),
    };
  }

  /** Only a layer that `leads` has use for the models of the source. */
  async #saveLayer(staging: Staging, leads: boolean): Promise<{ core: string; shards: string }> {
    const { legs, objectFolder } = this.#stored;
    const [first, second] = this.#layers;
    await staging.borrow(objectFolder, namesOf(legs));
    const name = `${legs[0].from}-${legs[1].to}-triangulation`;
    const inputs = await fingerprint([...namesOf(legs)], TRIANGULATION_INPUTS.flatMap(packageFiles));
    const entries = await this.#progress.stage('Triangulating', () =>
      cachedStage(this.#cache, name, inputs, () => this.#threads.run('triangulate', this.#stored)),
    );
    const index = packShards(
      entries,
      first.layer.sourceVocabulary.size + SPARE_RANKS,
      RESIDENT_BYTES,
      SHARD_BYTES,
    );
    const stored = await saveShards([...index.shards, ...first.textShards()], staging.save);
    const { textShardLines, corpusNames, sourceVocabulary, wordVectors } = first.columns;
    // The predictor of words speaks of the pivot language's. Those of order are a fair guide.
    const {
      inputVectors: _inputs,
      gates: _gates,
      outcomeVectors: _outcomes,
      ...ofOrder
    } = first.layer.predictors;
    const core = Layer.pack({
      ...(leads
        ? { ...first.columns, predictors: packObject('set of predictors', ofOrder) }
        : { textShardLines, corpusNames, sourceVocabulary, wordVectors }),
      ...stored,
      shardOfRank: index.shardOfRank,
      residentShard: index.resident,
      targetVocabulary: second.columns.targetVocabulary,
      isTriangulated: true,
    });
    return { core: await staging.save('core', [core]), shards: stored.shardObject };
  }
}
