// The one list of languages. An isolate starts with English and Chinese, and loads another when a request needs it.
import { InputError } from '../errors.ts';
import { english } from './en/index.ts';
import type { Language, Signs } from './language.ts';
import { chinese } from './zh/index.ts';

/** Detection needs every language's signs, and nothing else of them. */
type Loaders = [language: () => Promise<Language>, signs: () => Promise<{ signs: Signs }>];

const LOADERS = new Map<string, Loaders>([
  ['en', [async () => english, async () => english]],
  ['zh', [async () => chinese, async () => chinese]],
  ['ja', [async () => (await import('./ja/index.ts')).japanese, () => import('./ja/signs.ts')]],
  ['es', [async () => (await import('./es/index.ts')).spanish, () => import('./es/signs.ts')]],
]);

export const LANGUAGE_CODES: readonly string[] = [...LOADERS.keys()];

const languages = new Map<string, Language>();
const signs = new Map<string, Signs>();

export async function loadLanguage(code: string): Promise<Language> {
  if (!LOADERS.has(code)) throw unsupportedLanguage(code);
  if (!languages.has(code)) languages.set(code, await LOADERS.get(code)![0]());
  return languages.get(code)!;
}

/** By code. */
export async function loadSigns(): Promise<ReadonlyMap<string, Signs>> {
  for (const [code, [, load]] of LOADERS) if (!signs.has(code)) signs.set(code, (await load()).signs);
  return signs;
}

export function unsupportedLanguage(code: string): InputError {
  return new InputError(`unsupported language "${code}"; use one of ${LANGUAGE_CODES.join(', ')}`);
}
