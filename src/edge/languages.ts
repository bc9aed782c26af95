// Languages as callers name them, and as the model has them.
import { InputError } from '../core/errors.ts';
import { parseLanguageCode, type LanguageChoice } from '../core/lang/codes.ts';
import { languagesOf, type Manifest } from '../core/model/manifest.ts';
import { findRoute, type Route } from '../core/model/route.ts';
import { ApiError } from './errors.ts';

export function resolveLanguage(manifest: Manifest, code: string): LanguageChoice {
  const parsed = parseLanguageCode(code);
  if (parsed && languagesOf(manifest).includes(parsed.language)) return parsed;
  throw new ApiError(
    'unsupported_language',
    `unsupported language "${code}"; use one of ${languagesOf(manifest).join(', ')}`,
  );
}

export function routeOf(manifest: Manifest, source: string, target: string): Route {
  try {
    return findRoute(manifest, source, target);
  } catch (error) {
    throw error instanceof InputError ? new ApiError('unsupported_language', error.message) : error;
  }
}
