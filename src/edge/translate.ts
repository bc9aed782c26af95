// Translation as every API offers it, whatever the shape of its requests.
import type { Context } from 'hono';
import type { UnitExplanation } from '../core/decode/explanation.ts';
import { detectSourceLanguage, NO_LANGUAGE, UNDETERMINED } from '../core/lang/detect.ts';
import { languagesOf, type Manifest } from '../core/model/manifest.ts';
import { NO_FALLBACK_HEADER } from '../core/others/fallback-settings.ts';
import type { Range } from '../core/translate/passage.ts';
import type { Translation } from '../core/translate/translation.ts';
import type { TranslateOptions } from '../core/translate/translator.ts';
import type { UnchangedOptions } from '../core/translate/unchanged.ts';
import { maySeeExamples } from './access/index.ts';
import type { AppEnv } from './bindings.ts';
import { callerHoldings, type Needs, type OwnedHoldings } from './custom/holdings.ts';
import { customOptions, customVersion, type CustomOptions } from './custom/options.ts';
import { ApiError } from './errors.ts';
import type { Fallback } from './fallback/fallback.ts';
import { resolveLanguage, routeOf } from './languages.ts';
import { checkCount, checkSize, countBytes, REQUEST_LIMITS } from './limits.ts';
import { inTurn } from './long-requests.ts';
import { openModel, type ServedModel } from './storage/model-store.ts';
import { cachedJson } from './storage/result-cache.ts';
import { withTranslator } from './storage/with-translator.ts';

export const AUTO = 'auto';

export interface TranslationRequest
  extends Omit<TranslateOptions, 'script' | 'review' | keyof CustomOptions>, Needs {
  texts: readonly string[];
  /** Codes in any usual spelling. Without a source, or with "auto", each text's is detected. */
  source?: string;
  target: string;
  /** Those of an owner other than the caller, such as a chat, as its store last gave them. */
  holdings?: OwnedHoldings;
}

export interface ServedTranslation extends Omit<Translation, 'candidates' | 'revise'> {
  source: string;
  alternatives?: string[];
  /** Which other translator gave some of it, and for which ranges of the text. */
  fallback?: { translator: Fallback['name']; sentences: Range[] };
}

export interface Answer {
  model: string;
  translations: ServedTranslation[];
}

/** Everything that an answer depends on, besides the model, the code and what its owner has stored. */
interface Order {
  texts: readonly string[];
  source: string | undefined;
  target: string;
  options: UnchangedOptions;
  showExamples: boolean;
}

type Customise = (source: string) => Promise<TranslateOptions>;

export async function translate(
  c: Context<AppEnv>,
  request: TranslationRequest,
): Promise<ServedTranslation[]> {
  return (JSON.parse(await translateToJson(c, request)) as Answer).translations;
}

/** The `Answer` as JSON. Also sets the response's `Server-Timing`, `Reibun-Fallback` and `Reibun-Via`. */
export async function translateToJson(c: Context<AppEnv>, request: TranslationRequest): Promise<string> {
  checkSize(request.texts, request);
  const model = await openModel(c);
  const { manifest, reader } = model;
  const { glossaryIds = [], holdings = await callerHoldings(c, request) } = request;
  const order = orderOf(manifest, request, maySeeExamples(c));
  const stored = holdings && customVersion(holdings, glossaryIds);
  const fallback = await openFallback(c);
  const dependencies = [manifest.version, c.env.REIBUN_WORKER_VERSION?.id, order, stored, fallback?.identity];
  const customise: Customise = async (source) => ({
    ...(holdings && (await customOptions(c, holdings, { ...order, ...order.options, source, glossaryIds }))),
    review: fallback?.review,
  });
  const { json, cache } = await cachedJson(
    dependencies,
    model,
    () =>
      inTurn([...order.texts, ...Object.keys(request.glossary ?? {})], model, () =>
        fulfil(model, order, customise, fallback),
      ),
    () => !fallback?.hasFailed,
  );
  // For the protocols that have no field for it. Within a string, JSON escapes quotes, so only the field matches.
  if (fallback && json.includes('"fallback":{')) c.header('Reibun-Fallback', fallback.name);
  const via = /"via":"(\w+)"/.exec(json)?.[1];
  if (via) c.header('Reibun-Via', via);
  c.header(
    'Server-Timing',
    `cache;desc=${cache}, shards;desc=${reader.shardsRead}, bytes;desc=${reader.shardBytesRead}, rounds;desc=${reader.rounds}`,
  );
  return json;
}

/** Only a Worker that has a fallback loads the code for one. */
async function openFallback(c: Context<AppEnv>): Promise<Fallback | undefined> {
  if (!c.env.REIBUN_FALLBACK || c.req.header(NO_FALLBACK_HEADER)) return undefined;
  return (await import('./fallback/fallback.ts')).Fallback.open(c);
}

export function detectsSource({ source = AUTO }: Pick<TranslationRequest, 'source'>): boolean {
  return source.toLowerCase() === AUTO;
}

function orderOf(manifest: Manifest, request: TranslationRequest, showExamples: boolean): Order {
  const { texts, source: sourceCode, target: targetCode, ...rest } = request;
  const { revision: _revision, glossaryIds: _glossaryIds, holdings: _holdings, ...options } = rest;
  const source = detectsSource(request) ? undefined : resolveLanguage(manifest, sourceCode!);
  const { language: target, script } = resolveLanguage(manifest, targetCode);
  const scripts = { script, sourceScript: source?.script };
  return { texts, source: source?.language, target, options: { ...options, ...scripts }, showExamples };
}

async function fulfil(
  model: ServedModel,
  order: Order,
  customise: Customise,
  fallback: Fallback | undefined,
): Promise<Answer> {
  const { texts } = order;
  const sources = await Promise.all(
    texts.map(async (text, index) => order.source ?? detectSource(text, index, order, model.manifest)),
  );
  const ours: Translation[] = [];
  for (const [source, positions] of Map.groupBy(texts.keys(), (index) => sources[index])) {
    const part = { ...order, texts: positions.map((at) => texts[at]) };
    const results = await translateFrom(source, part, model, customise);
    positions.forEach((position, index) => (ours[position] = results[index]));
  }
  // No core is held by now, so a slow answer keeps no other direction waiting.
  await fallback?.consult();
  const translations = ours.map((translation, index): ServedTranslation => {
    const revised = translation.revise?.();
    return {
      ...serve(revised ?? translation, sources[index], order),
      fallback: fallback && revised && { translator: fallback.name, sentences: revised.replaced },
    };
  });
  return { model: model.manifest.version, translations };
}

async function translateFrom(
  source: string,
  { texts, target, options }: Order,
  model: ServedModel,
  customise: Customise,
): Promise<Translation[]> {
  if (source === target || source === NO_LANGUAGE) {
    // It brings the parsers of markup and the tables of scripts, which would slow every isolate's start.
    const { leaveUntranslated } = await import('../core/translate/unchanged.ts');
    return texts.map((text) => leaveUntranslated(text, target, options));
  }
  const { objects } = routeOf(model.manifest, source, target).direction;
  const usesNetworks = options.effort === 'best' && objects.networks !== undefined;
  if (usesNetworks)
    checkCount(countBytes(texts), REQUEST_LIMITS.bestTextBytes, 'bytes of text for the best effort');
  const custom = customise(source);
  model.keepAlive(custom);
  return withTranslator(
    model,
    source,
    target,
    async (translator) => translator.translate(texts, { ...options, ...(await custom) }),
    usesNetworks,
  );
}

async function detectSource(
  text: string,
  index: number,
  { target, options }: Order,
  manifest: Manifest,
): Promise<string> {
  const language = await detectSourceLanguage(text, target, options, languagesOf(manifest));
  if (language !== UNDETERMINED) return language;
  throw new ApiError(
    'unsupported_language',
    `text ${index + 1} is in no language that we know; name its source`,
  );
}

function serve(
  translation: Translation,
  source: string,
  { options, showExamples }: Order,
): ServedTranslation {
  const { text, confidence, via, candidates, alignment, pinyin, explanation = [] } = translation;
  return {
    text,
    source,
    confidence,
    via,
    alternatives: options.alternatives ? otherTexts(candidates) : undefined,
    alignment,
    pinyin,
    explanation: options.explain ? explanation.map((unit) => redact(unit, showExamples)) : undefined,
  };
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
