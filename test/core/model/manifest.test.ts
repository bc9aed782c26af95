import { expect, test } from 'vitest';
import { InputError, ModelError } from '../../../src/core/errors.ts';
import { createManifest, findDirection, parseManifest } from '../../../src/core/model/manifest.ts';
import { toyDirection } from '../../support/toy-direction.ts';

const manifest = createManifest([toyDirection('zh', 'en')]);
const text = JSON.stringify(manifest);
const parse = (stored: string) => parseManifest(stored, 'manifest.json');

test('a manifest comes back however it is indented', () => {
  expect(parse(text)).toEqual(manifest);
  expect(parse(JSON.stringify(manifest, undefined, 2))).toEqual(manifest);
});

test('the version changes with a weight', () => {
  const retuned = { ...toyDirection('zh', 'en'), weights: { fast: { words: 1 }, default: { words: 2.001 } } };
  expect(createManifest([retuned]).version).not.toBe(manifest.version);
});

test('a manifest that is cut anywhere, or is some other JSON, is refused by name', () => {
  const cuts = Array.from(text, (_, length) => text.slice(0, length));
  for (const stored of [...cuts, 'null', '7', '[]', '{}', '{"format":2}', '{"format":2,"directions":{}}']) {
    expect(() => parse(stored)).toThrow(ModelError);
    expect(() => parse(stored)).toThrow(/^manifest\.json /);
  }
});

test('a manifest with any character changed is refused by name', () => {
  for (let at = 0; at < text.length; at++) {
    const changed = text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ 1) + text.slice(at + 1);
    expect(() => parse(changed)).toThrow(/^manifest\.json /);
  }
});

test('a newer format is told from damage, whatever else it holds', () => {
  expect(() => parse(JSON.stringify({ format: manifest.format + 1 }))).toThrow(/^manifest\.json .*newer/);
});

test('asking for a missing direction lists those there are', () => {
  expect(findDirection(manifest, 'zh', 'en')).toBe(manifest.directions[0]);
  expect(() => findDirection(manifest, 'en', 'zh')).toThrow(
    new InputError('the model does not translate en→zh; it has zh→en'),
  );
});
