import { makeSymbol, SymbolType } from '../examples/rule.ts';
import { SENTENCE_END } from '../model/language-model.ts';
import type { UnitScorer } from '../neural/unit-scorer.ts';
import type { RescoringModels } from '../rescore/rescoring-models.ts';
import { Chart } from './chart.ts';
import { Derivations } from './derivations.ts';
import { readDraft, type Draft } from './draft.ts';
import { ExampleEdges } from './edges/example-edges.ts';
import { IndexEdges } from './edges/index-edges.ts';
import { beginJoin, JoinEdges } from './edges/join-edges.ts';
import { LearntEdges } from './edges/learnt-edges.ts';
import { NameEdges } from './edges/name-edges.ts';
import { TermEdges } from './edges/term-edges.ts';
import { UnknownEdges } from './edges/unknown-edges.ts';
import { explainUnit } from './explanation.ts';
import { Feature } from './features/features.ts';
import { NONE } from './hypotheses.ts';
import { rescore } from './rescoring.ts';
import type { SearchModel } from './search.ts';
import type { Unit } from './unit.ts';

export interface DecodeRequest extends SearchModel {
  rescoring?: RescoringModels;
  /** Brings the networks to a unit, if the effort uses them. */
  startNetworks?: (words: readonly string[]) => UnitScorer;
  /** How many distinct translations of each sentence are wanted. */
  count: number;
  features: boolean;
  explain: boolean;
}

/** How many drafts go on to the next unit, where the language model chooses among them. */
const CARRIED_DRAFTS = 4;

/** Translates one unit at a time, in working memory that is reused and does not grow with the input. */
export class Decoder {
  readonly #chart = new Chart();
  readonly #derivations = new Derivations(this.#chart.search);
  readonly #sources = [
    IndexEdges,
    NameEdges,
    TermEdges,
    UnknownEdges,
    LearntEdges,
    ExampleEdges,
    JoinEdges,
  ].map((Source) => new Source(this.#chart));

  /** Continues the drafts of a sentence's earlier units, if there were any. Returns new ones, best first. */
  decode(unit: Unit, earlier: readonly Draft[], endsSentence: boolean, request: DecodeRequest): Draft[] {
    const { search } = this.#chart;
    const { settings } = request;
    const networks = request.startNetworks?.(unit.pieces.map(({ word }) => word));
    search.reset(unit, request, request.features || request.explain, networks);
    this.#chart.fill(unit, settings, this.#sources);

    // Only tuning widens the search. Asking for alternatives must not change the best translation.
    const wanted = request.features ? request.count : 0;
    const pops = Math.max(settings.pops, settings.rescored, wanted);
    const prefixes = [this.#startCell(earlier)];
    for (let end = 1; end <= unit.pieces.length; end++) {
      for (let split = end - 1; split >= 0; split--)
        this.#glue(prefixes[split], split, this.#chart.single(split, end), end);
      prefixes.push(search.fillCell(0, pops, pops));
    }
    const { length } = unit.pieces;
    if (endsSentence) this.#glue(prefixes[length], length, this.#endCell(length), length);
    const cell = endsSentence ? search.fillCell(0, pops, pops) : prefixes[length];

    const count = endsSentence ? request.count : Math.max(wanted, CARRIED_DRAFTS);
    const derivations = this.#derivations.bestOfCell(
      cell,
      settings.rescored > 0 ? Math.max(settings.rescored, wanted) : count,
    );
    const ranked =
      settings.rescored > 0 ? rescore(this.#chart, derivations, request.rescoring, networks) : derivations;
    return ranked.slice(0, count).map((derivation) => {
      const draft = readDraft(search, derivation, earlier, request.features);
      if (request.explain) draft.explanation = explainUnit(search, unit, derivation);
      return draft;
    });
  }

  #glue(prefix: number, split: number, cell: number, end: number): void {
    if (cell === NONE) return;
    const { search } = this.#chart;
    beginJoin(search, 'straight', 0, split, end);
    search.scorer.add(Feature.glue, 1);
    search.addEdge(search.options.finish(), 1, prefix, cell);
  }

  #startCell(earlier: readonly Draft[]): number {
    const { search } = this.#chart;
    const count = Math.max(1, earlier.length);
    for (let index = 0; index < count; index++) {
      const option = search.options.begin('edge', 0, 0);
      option.state = earlier[index]?.state ?? search.combiner.startingState();
      option.line = index;
      if (index > 0) search.scorer.score = earlier[index].score - earlier[0].score;
      search.addEdge(search.options.finish(), 1);
    }
    return search.fillCell(0, count);
  }

  #endCell(length: number): number {
    const { search } = this.#chart;
    search.options.begin('edge', length, length);
    search.options.addSymbol(makeSymbol(SymbolType.word, 0), SENTENCE_END);
    search.addEdge(search.options.finish(), 1);
    return search.fillCell(0, 1);
  }
}
