import { readFileSync } from 'node:fs';
import { getLanguage } from '../core/lang/index.ts';
import { Analyser } from '../core/syntax/analyser.ts';
import { packagePath } from './paths.ts';

const loaded = new Map<string, Analyser>();

export function analyserPath(code: string): string {
  return packagePath(`artifacts/analysers/${getLanguage(code).code}.msgpack`);
}

export function analyserBytes(code: string): Uint8Array {
  return readFileSync(analyserPath(code));
}

/** The analyser that ships with Reibun, read once. */
export function loadAnalyser(code: string): Analyser {
  const analyser = loaded.get(code) ?? new Analyser(analyserBytes(code), analyserPath(code));
  loaded.set(code, analyser);
  return analyser;
}
