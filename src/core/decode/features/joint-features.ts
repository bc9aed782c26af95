// The joint model's score, built up as the language model's is. A piece's first two words are scored without what they
// follow, and again once that is known.
import { withRoom } from '../../arrays.ts';
import { SymbolType, symbolType, symbolValue, UNLINKED } from '../../examples/rule.ts';
import { NO_WORD } from '../../neural/joint-context.ts';
import type { JointModel } from '../../neural/joint-model.ts';
import { EDGE } from '../../neural/lexicon.ts';
import type { UnitScorer } from '../../neural/unit-scorer.ts';
import { NONE } from '../hypotheses.ts';
import type { Option, Options } from '../options.ts';

// A hypothesis' state: how many of its words still lack some history, those with their positions, and its last two.
const OPEN = 0;
const FIRST = 1;
const SECOND = 3;
const LAST = 5;
const BEFORE_LAST = 6;
/** Its length, up to 2. */
const LENGTH = 7;
const WIDTH = 8;

export class JointFeatures {
  readonly #options: Options;
  readonly #state = new Int32Array(WIDTH);
  #states = new Int32Array(0);
  #gains = new Float32Array(0);
  /** For each symbol of the options: its number in the model, and the position that it goes with. */
  #words = new Int32Array(0);
  #scorer!: UnitScorer;
  #model!: JointModel;
  #score = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  reset(scorer: UnitScorer): this {
    this.#scorer = scorer;
    this.#model = scorer.joint;
    return this;
  }

  /** The score of a new option's own words. */
  scoreOption(option: Option): number {
    const options = this.#options;
    const { symbols, hashes, links } = options;
    if (option.origin === 'edge') return 0;
    this.#words = withRoom(this.#words, 2 * option.symbolEnd);
    // A word with no link goes with the next that has one, or else with the last.
    let position = option.start;
    for (let i = option.symbolStart; i < option.symbolEnd; i++)
      if (links[i] !== UNLINKED) position = links[i];
    for (let i = option.symbolEnd - 1; i >= option.symbolStart; i--) {
      if (symbolType(symbols[i]) === SymbolType.slot) continue;
      if (links[i] !== UNLINKED) position = links[i];
      this.#words[2 * i] = this.#model.numberOf(
        this.#scorer.spell(hashes[i], () => options.modelledWord(option, i)),
      );
      this.#words[2 * i + 1] = position;
    }
    return this.#walk(option, NONE, NONE);
  }

  /** What a hypothesis adds to its option's and its children's scores. */
  scoreHypothesis(hypothesis: number, option: Option, first: number, second: number): number {
    const gain = this.#walk(option, first, second) - option.jointScore;
    this.#makeRoom(hypothesis);
    for (let i = 0; i < WIDTH; i++) this.#states[hypothesis * WIDTH + i] = this.#state[i];
    return (this.#gains[hypothesis] = gain);
  }

  gainOf(hypothesis: number): number {
    return this.#gains[hypothesis];
  }

  copy(hypothesis: number, original: number): void {
    this.#makeRoom(hypothesis);
    this.#gains[hypothesis] = this.#gains[original];
    this.#states.copyWithin(hypothesis * WIDTH, original * WIDTH, (original + 1) * WIDTH);
  }

  #makeRoom(hypothesis: number): void {
    if (hypothesis < this.#gains.length) return;
    this.#gains = withRoom(this.#gains, hypothesis + 1);
    this.#states = withRoom(this.#states, this.#gains.length * WIDTH);
  }

  #walk(option: Option, first: number, second: number): number {
    const { symbols } = this.#options;
    const state = this.#state;
    this.#score = state[OPEN] = state[LENGTH] = 0;
    state[LAST] = state[BEFORE_LAST] = NO_WORD;
    if (option.state) {
      state[LAST] = state[BEFORE_LAST] = this.#model.numberOf(EDGE);
      state[LENGTH] = 2;
    }
    for (let i = option.symbolStart; i < option.symbolEnd && option.origin !== 'edge'; i++) {
      if (symbolType(symbols[i]) !== SymbolType.slot)
        this.#appendWord(this.#words[2 * i], this.#words[2 * i + 1]);
      else this.#appendPiece(symbolValue(symbols[i]) === 0 ? first : second);
    }
    return this.#score;
  }

  #appendWord(word: number, position: number): void {
    const state = this.#state;
    this.#score += this.#model.score(word, position, state[LAST], state[BEFORE_LAST]);
    if (state[LENGTH] < 2) {
      const at = state[LENGTH] === 0 ? FIRST : SECOND;
      state[at] = word;
      state[at + 1] = position;
      state[OPEN] = ++state[LENGTH];
    }
    state[BEFORE_LAST] = state[LAST];
    state[LAST] = word;
  }

  #appendPiece(hypothesis: number): void {
    const state = this.#state;
    if (hypothesis === NONE) return void (state[LAST] = state[BEFORE_LAST] = NO_WORD);
    const [states, at] = [this.#states, hypothesis * WIDTH];
    for (let word = 0, last = NO_WORD; word < states[at + OPEN]; word++) {
      const own = at + (word === 0 ? FIRST : SECOND);
      this.#score -= this.#model.score(states[own], states[own + 1], last, NO_WORD);
      this.#appendWord((last = states[own]), states[own + 1]);
    }
    if (states[at + LENGTH] < 2) return;
    state[LENGTH] = 2;
    state[LAST] = states[at + LAST];
    state[BEFORE_LAST] = states[at + BEFORE_LAST];
  }
}
