import { readFileSync } from 'node:fs';
import { getLanguage } from '../core/lang/index.ts';
import { packObject, unpackObject } from '../core/model/object.ts';
import { Analyser, ANALYSER_KIND, type Segmentation } from '../core/syntax/analyser.ts';
import { packagePath } from './paths.ts';

const loaded = new Map<string, Analyser>();

export function analyserPath(code: string): string {
  return packagePath(`artifacts/analysers/${getLanguage(code).code}.msgpack`);
}

export function analyserBytes(code: string, segmentation?: Segmentation): Uint8Array {
  const bytes = readFileSync(analyserPath(code));
  if (!segmentation) return bytes;
  const fields = unpackObject<object>(ANALYSER_KIND, bytes, analyserPath(code));
  return packObject(ANALYSER_KIND, { ...fields, ...segmentation });
}

/** The analyser that ships with Reibun, read once. */
export function loadAnalyser(code: string, segmentation?: Segmentation): Analyser {
  const key = segmentation ? code + JSON.stringify(segmentation) : code;
  const analyser = loaded.get(key) ?? new Analyser(analyserBytes(code, segmentation), analyserPath(code));
  loaded.set(key, analyser);
  return analyser;
}
