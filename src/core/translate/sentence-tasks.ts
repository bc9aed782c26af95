import { listSignals } from '../decode/confidence.ts';
import { chainOf, type Draft } from '../decode/draft.ts';
import type { UnitExplanation } from '../decode/explanation.ts';
import { SYSTEMS } from '../decode/settings.ts';
import { WordKind } from '../examples/word-kind.ts';
import { hashText } from '../hash.ts';
import type { OutputWord } from '../lang/language.ts';
import { learnRules } from '../learn/learn-rules.ts';
import { lineOfLearnt, type LearntRule } from '../learn/learnt-rule.ts';
import { hashWords } from '../model/keys.ts';
import { rankOf } from '../model/layer.ts';
import type { ShardTask } from '../model/model-reader.ts';
import { UNKNOWN_WORD } from '../model/vocabulary.ts';
import { UnitNames } from '../names/unit-names.ts';
import { selectTranslation } from '../rescore/selection.ts';
import { Forest } from '../syntax/forest.ts';
import { parsePieces, unparsed } from '../syntax/parse-pieces.ts';
import type { Piece } from '../text/pieces.ts';
import { isMark, splitUnits } from '../text/sentences.ts';
import { asExample } from './recall.ts';
import type { JobSetting } from './setting.ts';

export interface DecodedSentence {
  /** Best first. */
  candidates: {
    words: OutputWord[];
    score: number;
    features?: Float64Array;
    explanation: UnitExplanation[];
  }[];
  /** From 0 to 1. */
  confidence: number;
  /** Whether the best one uses a rule from the user's corrections. */
  isTaught: boolean;
  /** Whether it copies or spells out a word that has no rule. */
  hasGuess: boolean;
}

const TALK_LENGTH = 10;
const PROSE_LENGTH = 20;
const forest = new Forest();

/** One task for each unit of a sentence. They do nothing unless `isWanted` when they run; the last one calls `finish`. */
export function* sentenceTasks(
  sentence: readonly Piece[],
  setting: JobSetting,
  isWanted: () => boolean,
  finish: (decoded: DecodedSentence) => void,
): Iterable<ShardTask> {
  const { layers, source, target, analyser, decoder, request } = setting;
  const units = splitUnits(asksOnlyName(sentence, setting) ? sentence.slice(1) : sentence);
  const prose = Math.max(0, Math.min(1, (sentence.length - TALK_LENGTH) / (PROSE_LENGTH - TALK_LENGTH)));
  const requests = request.settings.selection
    ? SYSTEMS.map((changes) => ({ ...request, settings: { ...request.settings, ...changes } }))
    : [request];
  const drafts = requests.map((): Draft[] => []);
  for (const unitPieces of units) {
    const names = UnitNames.find(unitPieces, source, setting.base, analyser);
    const pieces = names?.pieces ?? unitPieces;
    const words = pieces.map((piece) => piece.word);
    const ranks = layers.map((layer) =>
      Int32Array.from(words, (word) => rankOf(layer.sourceVocabulary, word)),
    );
    yield {
      needs: layers.flatMap((layer, depth) => layer.addressesOf(ranks[depth])).concat(names?.needs ?? []),
      run: (loaded) => {
        if (!isWanted()) return;
        names?.lookUp(loaded);
        const parse = request.settings.parse
          ? parsePieces(analyser, pieces, request.settings.forest)
          : unparsed(pieces.length);
        const { heads, relations } = parse;
        forest.load(heads, pieces.length, pieces.length, request.settings.forest ? parse : undefined);
        const views = layers.map((layer, depth) => {
          const shards = Array.from(ranks[depth], (rank) => layer.shardOf(rank, loaded));
          return { layer, depth, words: ranks[depth], heads, relations, shards };
        });
        const unit = {
          language: source,
          targetLanguage: target,
          mayDelete: words.some((word) => !source.isFunctionWord(word)),
          prose,
          pieces,
          hashes: hashWords(words),
          parse,
          forest,
          views,
          names,
          learnt: setting.corrections.length > 0 ? learnRules(pieces, ranks[0], setting) : undefined,
        };
        const endsSentence = unitPieces === units.at(-1);
        requests.forEach(
          (own, system) => (drafts[system] = decoder.decode(unit, drafts[system], endsSentence, own)),
        );
        if (unit.learnt && request.explain) quoteCorrections(drafts.flat(), unit.learnt);
        if (endsSentence) finish(summarise(selectSystem(drafts, setting), sentence, setting));
      },
    };
  }
}

/** Rules read ¿ as the sign to add "do you", which a question such as "¿Madrid?" has no verb for. */
function asksOnlyName([first, ...rest]: readonly Piece[], { layers }: JobSetting): boolean {
  const mayBeVerb = ({ word }: Piece): boolean =>
    layers.some(({ sourceVocabulary }) => {
      const id = sourceVocabulary.idOf(word);
      return id !== UNKNOWN_WORD && !(sourceVocabulary.kinds[id] & (WordKind.name | WordKind.tag));
    });
  return (
    first?.word === '¿' && rest.length > 0 && !rest.some((piece) => !isMark(piece.word) && mayBeVerb(piece))
  );
}

function quoteCorrections(drafts: readonly Draft[], learnt: readonly LearntRule[]): void {
  for (const rule of drafts.flatMap(({ explanation }) => explanation?.rules ?? [])) {
    if (!rule.reference || rule.reference.line >= 0) continue;
    rule.example = asExample(learnt[lineOfLearnt(rule.reference.line)].correction);
    rule.reference = undefined;
  }
}

function selectSystem(systems: readonly Draft[][], { request }: JobSetting): Draft[] {
  if (systems.length === 1) return systems[0];
  const translations = systems.map(([best]) =>
    chainOf(best).flatMap(({ words }) => words.map(({ text }) => hashText(text))),
  );
  return systems[selectTranslation(translations, request.languageModel)];
}

function summarise(
  drafts: readonly Draft[],
  sentence: readonly Piece[],
  setting: JobSetting,
): DecodedSentence {
  return {
    candidates: drafts.map((draft) => ({
      words: chainOf(draft).flatMap(({ words }) => words),
      score: draft.score,
      features: draft.features,
      explanation: chainOf(draft).flatMap(({ explanation }) => explanation ?? []),
    })),
    confidence: setting.confidenceOf(listSignals(drafts[0].evidence, drafts[0].score, sentence.length)),
    isTaught: chainOf(drafts[0]).some(({ isTaught }) => isTaught),
    hasGuess: drafts[0].evidence.guesses > 0,
  };
}
