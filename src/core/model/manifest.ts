import type { Effort, SearchSettings } from '../decode/settings.ts';
import { InputError, ModelError } from '../errors.ts';
import { hashWords } from './keys.ts';
import { checkFormatVersion, FORMAT_VERSION } from './object.ts';

/** Feature weights by name. A feature that is not named has weight zero. */
export type Weights = Record<string, number>;

export interface LanguagePair {
  from: string;
  to: string;
}

/** One direction of a model. Objects are named by the hash of their content. */
export interface Direction extends LanguagePair {
  objects: {
    analyser: string;
    languageModel: string;
    core: string;
    shards: string;
    rescoring?: string;
    /** Read only for the best effort. */
    networks?: string;
    /** In a memory's layer: the general model's core, which supplies rules too. */
    baseCore?: string;
    /** A layer of rules that were triangulated through a pivot language. */
    pivotCore?: string;
    pivotShards?: string;
  };
  /** The best effort has its own only with networks, and otherwise takes the default's. */
  weights: { fast: Weights; default: Weights; best?: Weights; confidence?: Partial<Record<Effort, Weights>> };
  /** Search settings that the weights were tuned with, where they are not the usual ones. */
  search: Partial<SearchSettings>;
  pairs: number;
  /** What the licences of the training data ask to be said. */
  credits: string[];
  /** Whether anyone may read the training data, so that explanations may quote it to any caller. */
  hasPublicCorpus?: boolean;
  memory?: Memory;
  selection?: Selection;
}

/** How a direction chooses, for each sentence, between its own translation and transfer through a pivot language. */
export interface Selection {
  via: string;
  /** At the default effort, transfer is tried only if the direction's own confidence is below this. */
  below: number;
  /** Transfer is chosen if the sum of its signals times these is positive. */
  weights: Weights;
}

/** The user's own translations, laid over a general model. */
export interface Memory {
  /** The segments are a `SegmentTable` with its shards if there is a `layer`, and otherwise a `SegmentList`. */
  objects: { segments: string; segmentShards?: string };
  pairs: number;
  /** A model of the memory, if it is large enough for one. It leads the sentences that are like it. */
  layer?: Direction;
}

/** Every object that a direction reads. */
export function objectsOf({ objects, memory }: Direction): string[] {
  const own = Object.values({ ...objects, ...memory?.objects });
  return memory?.layer ? [...own, ...objectsOf(memory.layer)] : own;
}

export interface Manifest {
  format: number;
  /** A hash of the directions, so it changes whenever a translation could. */
  version: string;
  directions: Direction[];
  /** What a local server is still building. It is no part of the version, and is never stored with a model. */
  pending?: readonly LanguagePair[];
}

export class StillBeingBuilt extends ModelError {
  constructor({ from, to }: LanguagePair) {
    super(`the model's ${from}→${to} is still being built; try again in a minute`);
  }
}

/** Where a Worker's KV namespace holds the manifest. */
export const MANIFEST_KEY = 'manifest';

export function createManifest(directions: Direction[]): Manifest {
  const { hashes, checks } = hashWords([JSON.stringify(directions)]);
  const version = [hashes[0], checks[0]].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  return { format: FORMAT_VERSION, version, directions };
}

export function parseManifest(text: string, name: string): Manifest {
  const damaged = (): ModelError => new ModelError(`${name} is truncated or corrupt; build the model again`);
  let manifest: Manifest | null;
  try {
    manifest = JSON.parse(text) as Manifest | null;
  } catch {
    throw damaged();
  }
  if (typeof manifest?.format !== 'number') throw damaged();
  checkFormatVersion(manifest.format, name);
  if (
    !Array.isArray(manifest.directions) ||
    createManifest(manifest.directions).version !== manifest.version
  ) {
    throw damaged();
  }
  return manifest;
}

export function findDirection(manifest: Manifest, from: string, to: string): Direction {
  const found = manifest.directions.find((direction) => direction.from === from && direction.to === to);
  if (found) return found;
  if (manifest.pending?.some((each) => each.from === from && each.to === to))
    throw new StillBeingBuilt({ from, to });
  const available = manifest.directions.map((direction) => `${direction.from}→${direction.to}`).join(', ');
  throw new InputError(`the model does not translate ${from}→${to}; it has ${available}`);
}

export function languagesOf({ directions, pending = [] }: Manifest): string[] {
  return [...new Set([...directions, ...pending].flatMap(({ from, to }) => [from, to]))].sort();
}
