import { Example } from '../../core/examples/example.ts';
import { Clues } from '../../core/predict/classifier.ts';
import { annotateLinker, findLinkers } from '../../core/predict/linker.ts';
import type { Predictors } from '../../core/predict/predictors.ts';
import { Sentence } from '../../core/predict/sentence.ts';
import { Random } from '../../core/random.ts';
import { loadExample, type DirectedCorpus } from '../compile/directed-corpus.ts';
import { segmentLength } from '../corpus/corpus.ts';

/** Bounds the time that training takes on a large corpus. */
const MOST_TOKENS = 5e6;

/** The aligned segments that the predictors learn from. */
export class Lessons {
  readonly segments: number[] = [];
  readonly corpus: DirectedCorpus;
  /** The segment last loaded. */
  readonly example = new Example();
  readonly #annotation: Predictors;
  readonly #clues = new Clues();

  /** `annotation` holds the linker's classifier, if that has been trained. */
  constructor(corpus: DirectedCorpus, annotation: Predictors) {
    this.corpus = corpus;
    this.#annotation = annotation;
    const { starts } = corpus.alignment;
    const random = new Random(1);
    // A sample without replacement, in which a segment's chance goes by its weight.
    const lots = corpus.weights.map((weight) => -Math.log(1 - random.next()) / weight);
    let tokens = 0;
    for (const segment of Uint32Array.from(lots.keys()).sort((a, b) => lots[a] - lots[b])) {
      if (starts[segment] === starts[segment + 1]) continue;
      this.segments.push(segment);
      tokens += segmentLength(corpus.source, segment);
      if (tokens > MOST_TOKENS) break;
    }
  }

  /** Also loads the segment's `example`. */
  load(segment: number): Sentence {
    loadExample(this.corpus, segment, this.example);
    return this.read(segment);
  }

  read(segment: number): Sentence {
    const { starts, words, tags, heads, relations } = this.corpus.source;
    const [start, end] = [starts[segment], starts[segment + 1]];
    const sentence = new Sentence(words.subarray(start, end), {
      tags: tags.subarray(start, end),
      heads: heads.subarray(start, end),
      relations: relations.subarray(start, end),
    });
    const { linker, constructions } = this.#annotation;
    if (constructions) {
      for (const use of findLinkers(sentence, linker!))
        annotateLinker(this.#clues, sentence, use, constructions);
    }
    return sentence;
  }
}
