// Every language, loaded at once, for Node. What runs in the Worker uses catalogue.ts instead.
import { LANGUAGE_CODES, loadLanguage, unsupportedLanguage } from './catalogue.ts';
import type { Language } from './language.ts';

export { LANGUAGE_CODES };

export const LANGUAGES: readonly Language[] = await Promise.all(LANGUAGE_CODES.map(loadLanguage));

export function findLanguage(code: string | undefined): Language | undefined {
  return LANGUAGES.find((candidate) => candidate.code === code);
}

export function getLanguage(code: string): Language {
  const language = findLanguage(code);
  if (!language) throw unsupportedLanguage(code);
  return language;
}
