import { InputError } from '../errors.ts';
import { english } from './en/index.ts';
import { spanish } from './es/index.ts';
import { japanese } from './ja/index.ts';
import type { Language } from './language.ts';
import { chinese } from './zh/index.ts';

export const LANGUAGES: readonly Language[] = [english, chinese, japanese, spanish];

export const LANGUAGE_CODES: readonly string[] = LANGUAGES.map(({ code }) => code);

export function findLanguage(code: string | undefined): Language | undefined {
  return LANGUAGES.find((candidate) => candidate.code === code);
}

export function getLanguage(code: string): Language {
  const language = findLanguage(code);
  if (!language)
    throw new InputError(`unsupported language "${code}"; use one of ${LANGUAGE_CODES.join(', ')}`);
  return language;
}
