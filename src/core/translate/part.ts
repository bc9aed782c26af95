import type { ExplainedRule } from '../decode/explanation.ts';
import type { OutputWord } from '../lang/language.ts';
import type { Layer } from '../model/layer.ts';
import type { LoadedShards, ShardTask } from '../model/model-reader.ts';
import { wholeRule } from './exact-match.ts';
import { asExample, type Recall, type Recollection } from './recall.ts';
import type { Sentence } from './sentence-plan.ts';
import type { Explanation } from './translation.ts';
import type { Choice } from './wording.ts';

/** A sentence, or a whole passage that the corpus or the user has translated. */
export interface Part extends Sentence {
  choices: Choice[];
  confidence: number;
  explanation: Explanation[];
  /** Whether the user's corrections or memory shaped its translation. */
  isTaught?: boolean;
  hasGuess?: boolean;
  /** The pivot language, if it went through one. */
  via?: string;
  /** Those that its explanation refers to. */
  layers: readonly Layer[];
  /** Set if it gets a stored translation. */
  exact?: ExplainedRule;
  /** Set too if that is the user's own. */
  recalled?: Recollection;
  /** For an exact match, the decoder's own translations, whose links it borrows. */
  attempts: OutputWord[][];
  /** For an exact match, its sentences as decoded, in case it lacks a glossary term. */
  spares: Part[];
}

const NEAR_MATCH_CONFIDENCE = 0.95;

export function createPart({ pieces, range, isKept, rewritten }: Sentence, layers: readonly Layer[]): Part {
  return {
    pieces,
    range,
    isKept,
    rewritten,
    layers,
    choices: [],
    confidence: 1,
    explanation: [],
    attempts: [],
    spares: [],
  };
}

export function markExact(part: Part, rule: ExplainedRule): Part {
  part.exact = rule;
  part.explanation = [{ words: [], rules: [rule], joins: {} }];
  return part;
}

/** If the user has translated the part, this marks it so and calls `found`. */
export function recallTask(recall: Recall, part: Part, found?: () => void): ShardTask {
  const run = (shards: LoadedShards): void => {
    part.recalled = recall.find(shards);
    if (!part.recalled) return;
    const { segment, changes } = part.recalled;
    const origin = changes.length === 0 ? 'exact' : 'example';
    markExact(part, { ...wholeRule(part.pieces, segment.translation), origin, example: asExample(segment) });
    if (changes.length > 0) part.confidence = NEAR_MATCH_CONFIDENCE;
    found?.();
  };
  return { needs: recall.needs, run };
}

/** Fetches the text of the examples that an explanation shows. */
export function corpusLineTasks({ explanation, layers, spares, via }: Part): ShardTask[] {
  const tasks = spares.flatMap(corpusLineTasks);
  // The legs of a transfer have fetched their own.
  for (const rule of via ? [] : explanation.flatMap(({ rules }) => rules)) {
    if (!rule.reference) continue;
    const { depth, line } = rule.reference;
    const layer = layers[depth];
    tasks.push({
      needs: [layer.addressOfLine(line)],
      run: (shards) => (rule.example = layer.readLine(line, shards)),
    });
  }
  return tasks;
}
