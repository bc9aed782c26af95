import { estimateConfidence, USUAL_CALIBRATION } from '../decode/confidence.ts';
import { Decoder, type DecodeRequest } from '../decode/decoder.ts';
import { weightVector } from '../decode/features/features.ts';
import { SEARCH_SETTINGS, WITH_NETWORKS, type Effort } from '../decode/settings.ts';
import { loadLanguage } from '../lang/catalogue.ts';
import type { Language } from '../lang/language.ts';
import type { Corrections } from '../learn/corrections.ts';
import { CORRECTION_WEIGHTS } from '../learn/learnt-rule.ts';
import type { SegmentStore } from '../learn/segment-store.ts';
import { SegmentList, SegmentTable } from '../learn/segment-table.ts';
import { LanguageModel } from '../model/language-model.ts';
import { Layer } from '../model/layer.ts';
import type { Direction, Memory, Weights } from '../model/manifest.ts';
import type { ModelReader } from '../model/model-reader.ts';
import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import { RescoringModels } from '../rescore/rescoring-models.ts';
import { Analyser } from '../syntax/analyser.ts';

export interface DecodeOptions {
  effort?: Effort;
  explain?: boolean;
  /** Right translations, which are used for their own texts and for similar ones. */
  corrections?: Corrections;
  /** How many other translations to give, at most. */
  alternatives?: number;
  /** Whether to give each candidate's feature values, as tuning needs. */
  features?: boolean;
  /** Is told what each sentence's confidence rests on, as calibration needs. */
  onSignals?: (signals: Weights) => void;
}

/** All that translating a text takes, besides its shards. */
export interface JobSetting {
  source: Language;
  target: Language;
  analyser: Analyser;
  /** The one that leads comes first. */
  layers: readonly Layer[];
  /** The general model's layer, which has the names. */
  base: Layer;
  /** The same, but with the layer of the model's memory leading, if it has one. */
  ledByMemory?: JobSetting;
  /** The user's own translations, in order of preference, and those of them that give rules. */
  stores: readonly SegmentStore[];
  corrections: readonly Corrections[];
  decoder: Decoder;
  request: DecodeRequest;
  confidenceOf(signals: Weights): number;
}

export function hasTargetWord(layers: readonly Layer[], word: string): boolean {
  return layers.some(({ targetVocabulary }) => targetVocabulary.idOf(word) !== UNKNOWN_WORD);
}

export type SettingFor = (options: DecodeOptions) => Promise<JobSetting>;

// Decoding a unit never awaits, so every translator can share one decoder's memory.
let decoder: Decoder | undefined;

/** Loads the objects that every sentence of a direction needs. */
export async function loadDirection(direction: Direction, reader: ModelReader): Promise<SettingFor> {
  const { objects, memory } = direction;
  const otherCore = objects.baseCore ?? memory?.layer?.objects.core;
  const [analyser, languageModel, rescoring, own, other, pivot, segments, settingOfMemory] =
    await Promise.all([
      reader.object(objects.analyser, Analyser),
      reader.object(objects.languageModel, LanguageModel),
      objects.rescoring === undefined ? undefined : reader.object(objects.rescoring, RescoringModels),
      reader.object(objects.core, Layer),
      otherCore === undefined ? undefined : reader.object(otherCore, Layer),
      objects.pivotCore === undefined ? undefined : reader.object(objects.pivotCore, Layer),
      memory && loadSegments(memory, reader),
      memory?.layer && loadDirection(memory.layer, reader),
    ]);
  const settle = async (effort: Effort): Promise<JobSetting> => {
    const tuned = direction.weights[effort] ? effort : 'default';
    const calibration = direction.weights.confidence?.[tuned] ?? USUAL_CALIBRATION;
    return {
      source: await loadLanguage(direction.from),
      target: await loadLanguage(direction.to),
      analyser,
      layers: [own, other, pivot].filter((layer) => layer !== undefined),
      base: objects.baseCore ? other! : own,
      ledByMemory: await settingOfMemory?.({ effort }),
      stores: segments ? [segments] : [],
      corrections: segments instanceof SegmentList ? [segments] : [],
      decoder: (decoder ??= new Decoder()),
      request: {
        languageModel,
        rescoring,
        startNetworks: tuned === 'best' ? await loadNetworks(direction, reader) : undefined,
        weights: weightVector({ ...direction.weights[tuned], ...CORRECTION_WEIGHTS }),
        settings: { ...SEARCH_SETTINGS[effort], ...(tuned === 'best' && WITH_NETWORKS), ...direction.search },
        count: 1,
        features: false,
        explain: false,
      },
      confidenceOf: (signals) => estimateConfidence(signals, calibration),
    };
  };
  const settled: Partial<Record<Effort, JobSetting>> = {};
  return async (options) => {
    const effort = options.effort ?? 'default';
    return withOptions((settled[effort] ??= await settle(effort)), options);
  };
}

/** Only the best effort pays for reading the networks, or for compiling their code. */
async function loadNetworks(
  { from, to, objects }: Direction,
  reader: ModelReader,
): Promise<DecodeRequest['startNetworks']> {
  const { Networks, UnitScorer, Workspace, WORKSPACE_BYTES } = await import('../neural/index.ts');
  const [networks, space, source, target] = await Promise.all([
    reader.object(objects.networks!, Networks),
    reader.workspace(Workspace, WORKSPACE_BYTES),
    loadLanguage(from),
    loadLanguage(to),
  ]);
  return (words) => new UnitScorer(networks, space, source, target, words);
}

export function loadSegments(
  { objects, layer }: Memory,
  reader: ModelReader,
): Promise<SegmentList | SegmentTable> {
  return layer ? reader.object(objects.segments, SegmentTable) : reader.object(objects.segments, SegmentList);
}

function withOptions(usual: JobSetting, options: DecodeOptions): JobSetting {
  const { alternatives = 0, features = false, explain = false, onSignals } = options;
  const corrections = options.corrections?.size ? [options.corrections] : undefined;
  if (!alternatives && !features && !explain && !onSignals && !corrections) return usual;
  return {
    ...usual,
    ledByMemory: usual.ledByMemory && withOptions(usual.ledByMemory, options),
    stores: corrections ? [...corrections, ...usual.stores] : usual.stores,
    corrections: corrections ? [...corrections, ...usual.corrections] : usual.corrections,
    request: { ...usual.request, count: 1 + alternatives, features, explain },
    confidenceOf: (signals) => {
      onSignals?.(signals);
      return usual.confidenceOf(signals);
    },
  };
}
