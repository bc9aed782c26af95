// The model's languages, under the codes and names that another service gives them.
import type { Context } from 'hono';
import { parseLanguageCode } from '../../../core/lang/codes.ts';
import { NO_LANGUAGE, UNDETERMINED, withScript } from '../../../core/lang/detect.ts';
import { languagesOf } from '../../../core/model/manifest.ts';
import { listRoutes } from '../../../core/model/route.ts';
import type { AppEnv } from '../../bindings.ts';
import { currentManifest } from '../../storage/model-store.ts';

/** A service's codes for each language that it does not spell as we do. The first stands for the language. */
export type Spellings = Partial<Record<string, readonly string[]>>;

export interface ListedLanguage {
  code: string;
  /** Whether this is the first of its language's codes. */
  isMain: boolean;
  targets: string[];
}

export async function listLanguages(c: Context<AppEnv>, spellings: Spellings): Promise<ListedLanguage[]> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  const codesOf = (language: string): readonly string[] => spellings[language] ?? [language];
  const directions = listRoutes(manifest).map(({ direction }) => direction);
  return languagesOf(manifest).flatMap((language) => {
    const targets = directions.filter(({ from }) => from === language).flatMap(({ to }) => codesOf(to));
    return codesOf(language).map((code, index) => ({ code, isMain: index === 0, targets }));
  });
}

export async function servedLanguages(c: Context<AppEnv>): Promise<string[]> {
  return languagesOf(await currentManifest(c.env.REIBUN_MANIFEST));
}

/** The service's code for the language of a text, in the script that the text has. */
export async function spell(language: string, text: string, spellings: Spellings): Promise<string> {
  const { script } = await withScript(language, text);
  return spellings[language]?.find((code) => parseLanguageCode(code)!.script === script) ?? language;
}

export function nameOf(code: string, inLanguage = 'en'): string {
  return new Intl.DisplayNames(inLanguage, { type: 'language', languageDisplay: 'standard' }).of(code)!;
}

export function isLanguage(code: string): boolean {
  return code !== NO_LANGUAGE && code !== UNDETERMINED;
}
