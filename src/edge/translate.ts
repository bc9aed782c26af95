// Translation as every API offers it, whatever the shape of its requests.
import type { Context } from 'hono';
import type { UnitExplanation } from '../core/decode/explanation.ts';
import type { Effort } from '../core/decode/settings.ts';
import { InputError } from '../core/errors.ts';
import { detectLanguage, NO_LANGUAGE, UNDETERMINED } from '../core/lang/detect.ts';
import { findDirection, languagesOf, type Direction, type Manifest } from '../core/model/manifest.ts';
import type { Translation } from '../core/translate/translation.ts';
import { Translator } from '../core/translate/translator.ts';
import { maySeeExamples } from './access.ts';
import type { AppEnv } from './bindings.ts';
import { ApiError } from './errors.ts';
import { checkSize } from './limits.ts';
import { inTurn } from './long-requests.ts';
import { openModel, type ServedModel } from './storage/model-store.ts';
import { cachedResult } from './storage/result-cache.ts';

export const AUTO = 'auto';

export interface TranslationRequest {
  texts: readonly string[];
  /** Language codes are in lower case. */
  source: string;
  target: string;
  effort: Effort;
  explain: boolean;
  alternatives: number;
}

export interface ServedTranslation {
  text: string;
  source: string;
  confidence: number;
  alternatives?: string[];
  explanation?: UnitExplanation[];
}

/** Also sets the response's `Server-Timing`. */
export async function translate(
  c: Context<AppEnv>,
  request: TranslationRequest,
): Promise<{ model: string; translations: ServedTranslation[] }> {
  checkSize(request.texts, request.explain);
  const model = await openModel(c);
  const { manifest, reader, edgeCache } = model;
  checkLanguages(manifest, request);
  const showExamples = maySeeExamples(c.env);
  const identity = [manifest.version, c.env.REIBUN_WORKER_VERSION?.id, showExamples, request];
  const { result, cache } = await cachedResult(identity, edgeCache, () =>
    inTurn(request.texts, model, () => translateTexts(model, request, showExamples)),
  );
  const metrics = { cache, shards: reader.shardsRead, bytes: reader.shardBytesRead, rounds: reader.rounds };
  c.header(
    'Server-Timing',
    Object.entries(metrics)
      .map(([name, value]) => `${name};desc=${value}`)
      .join(', '),
  );
  return { model: manifest.version, translations: result };
}

async function translateTexts(
  { manifest, reader }: ServedModel,
  request: TranslationRequest,
  showExamples: boolean,
): Promise<ServedTranslation[]> {
  const { texts, target } = request;
  const sources = texts.map((text, index) =>
    request.source === AUTO ? detectSource(text, index) : request.source,
  );
  const translations = texts.map((text): Translation => ({ text, confidence: 1, candidates: [] }));
  for (const [source, positions] of Map.groupBy(texts.keys(), (index) => sources[index])) {
    if (source === target || source === NO_LANGUAGE) continue;
    const translator = await Translator.open(directionOf(manifest, source, target), reader);
    const results = await translator.translate(
      positions.map((position) => texts[position]),
      request,
    );
    positions.forEach((position, index) => (translations[position] = results[index]));
  }
  return translations.map(({ text, confidence, candidates, explanation = [] }, index) => ({
    text,
    source: sources[index],
    confidence,
    alternatives: request.alternatives > 0 ? otherTexts(candidates) : undefined,
    explanation: request.explain ? explanation.map((unit) => redact(unit, showExamples)) : undefined,
  }));
}

function detectSource(text: string, index: number): string {
  const { language } = detectLanguage(text);
  if (language !== UNDETERMINED) return language;
  throw new ApiError(
    'unsupported_language',
    `text ${index + 1} is in no language that we know; give "source"`,
  );
}

function checkLanguages(manifest: Manifest, { source, target }: TranslationRequest): void {
  const known = languagesOf(manifest);
  const unknown = (source === AUTO ? [target] : [source, target]).find((code) => !known.includes(code));
  if (unknown === undefined) return;
  throw new ApiError(
    'unsupported_language',
    `unsupported language "${unknown}"; use one of ${known.join(', ')}`,
  );
}

function directionOf(manifest: Manifest, source: string, target: string): Direction {
  try {
    return findDirection(manifest, source, target);
  } catch (error) {
    throw error instanceof InputError ? new ApiError('unsupported_language', error.message) : error;
  }
}

/** Different derivations can be written out alike. */
function otherTexts(candidates: Translation['candidates']): string[] {
  return [...new Set(candidates.map(({ text }) => text))].slice(1);
}

function redact(unit: UnitExplanation, showExamples: boolean): UnitExplanation {
  if (showExamples) return unit;
  return {
    ...unit,
    rules: unit.rules.map((rule) => ({ ...rule, example: undefined, reference: undefined })),
  };
}
