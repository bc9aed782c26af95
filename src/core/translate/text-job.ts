import type { ExplainedRule, UnitExplanation } from '../decode/explanation.ts';
import { ByteReader } from '../model/bytes.ts';
import { EXACT_SPELLINGS, Key } from '../model/keys.ts';
import { rankOf } from '../model/layer.ts';
import type { ShardTask } from '../model/model-reader.ts';
import { withDigitsBesideSymbols } from '../text/numbers.ts';
import type { Piece } from '../text/pieces.ts';
import { splitSentences } from '../text/sentences.ts';
import { sentenceTasks, type DecodedSentence } from './sentence-tasks.ts';
import type { JobSetting } from './setting.ts';
import { readSourceLine } from './source-line.ts';
import { concatenate, type Candidate, type Translation } from './translation.ts';

/** A sentence or a whole line, with the space that comes before it in the output. */
interface Part {
  space: string;
  length: number;
  candidates: Candidate[];
  confidence: number;
  explanation: UnitExplanation[];
  /** Set if the corpus has this very text. */
  exact?: ExplainedRule;
}

const LINE = /\S(?:[^\n\r\u2028\u2029]*\S)?/g;

/** The translation of one text, as tasks that run when their shards are loaded. */
export class TextJob {
  readonly #text: string;
  readonly #setting: JobSetting;
  readonly #parts: Part[] = [];
  #textEnd = 0;

  constructor(text: string, setting: JobSetting) {
    this.#text = text;
    this.#setting = setting;
  }

  *decodingTasks(): Iterable<ShardTask> {
    const { target } = this.#setting;
    for (const { 0: line, index } of this.#text.matchAll(LINE)) {
      const pieces = readSourceLine(line, this.#setting);
      if (pieces.length === 0) continue;
      const space = this.#text.slice(this.#textEnd, index);
      this.#textEnd = index + line.length;

      const sentences = splitSentences(pieces);
      const whole = createPart(space, pieces);
      if (sentences.length > 1) yield this.#exactTask(whole, pieces, whole);
      for (const sentence of sentences) {
        const part = createPart(sentence === sentences[0] ? space : target.spaced ? ' ' : '', sentence);
        yield this.#exactTask(part, sentence, whole);
        yield* sentenceTasks(
          sentence,
          this.#setting,
          () => !whole.exact && !part.exact,
          (decoded) => this.#finishSentence(part, decoded),
        );
      }
    }
  }

  /** Fetches the text of exact matches, and of the examples that an explanation shows. */
  *corpusLineTasks(): Iterable<ShardTask> {
    for (const { explanation } of this.#parts) {
      for (const rule of explanation.flatMap((unit) => unit.rules)) {
        if (!rule.reference) continue;
        const { depth, line } = rule.reference;
        const layer = this.#setting.layers[depth];
        yield {
          needs: [layer.addressOfLine(line)],
          run: (shards) => (rule.example = layer.readLine(line, shards)),
        };
      }
    }
  }

  finish(): Translation {
    const { count, explain } = this.#setting.request;
    let candidates: Candidate[] = [{ text: '', score: 0 }];
    let doubt = 0;
    let length = 0;
    for (const part of this.#parts) {
      if (part.exact) {
        part.exact.target = part.exact.example!.target;
        part.candidates = [{ text: part.exact.target, score: 0 }];
      }
      for (const candidate of candidates) candidate.text += part.space;
      candidates = concatenate(candidates, part.candidates, count);
      doubt += (1 - part.confidence) * part.length;
      length += part.length;
    }
    for (const candidate of candidates) candidate.text += this.#text.slice(this.#textEnd);
    return {
      text: candidates[0].text,
      confidence: Math.round(100 * (1 - doubt / Math.max(1, length))) / 100,
      candidates,
      explanation: explain ? this.#parts.flatMap((part) => part.explanation) : undefined,
    };
  }

  /** Tasks run in order, so each does nothing if an earlier one found `whole`, its line, in the corpus. */
  #exactTask(part: Part, pieces: readonly Piece[], whole: Part): ShardTask {
    const { layers, request } = this.#setting;
    const rarest = layers.map(({ sourceVocabulary }) =>
      pieces.reduce((rank, { word }) => Math.max(rank, rankOf(sourceVocabulary, word)), 0),
    );
    return {
      needs: layers.flatMap((layer, depth) => layer.addressesOf([rarest[depth]])),
      run: (shards) => {
        if (whole.exact) return;
        const keys = request.settings.exactMatches
          ? EXACT_SPELLINGS.map((spelling) => new Key().ofExact(pieces, spelling))
          : [];
        const reader = new ByteReader();
        const depth = layers.findLastIndex((layer, index) =>
          keys.some((key) => layer.shardOf(rarest[index], shards).find(key, reader)),
        );
        if (depth >= 0) markExact(part, pieces, depth, reader.varint());
        if (depth >= 0 || part !== whole) this.#parts.push(part);
      },
    };
  }

  #finishSentence(part: Part, { candidates, confidence, explanation }: DecodedSentence): void {
    const { target } = this.#setting;
    const written = candidates.map(({ words, score, features }) => ({
      text: target.detokenise(withDigitsBesideSymbols(target, words)),
      score,
      features,
    }));
    // Different words can be written alike: `the` and `The` at the start of a sentence.
    part.candidates = Array.from(Map.groupBy(written, ({ text }) => text).values(), ([best]) => best);
    part.confidence = confidence;
    part.explanation = explanation;
  }
}

function createPart(space: string, pieces: readonly Piece[]): Part {
  return { space, length: pieces.length, candidates: [], confidence: 1, explanation: [] };
}

function markExact(part: Part, pieces: readonly Piece[], depth: number, line: number): void {
  part.exact = {
    origin: 'exact',
    start: 0,
    end: 0,
    source: pieces.map((piece) => piece.text).join(' '),
    target: '',
    outputWords: 0,
    features: {},
    reference: { depth, line },
  };
  part.explanation = [{ words: [], rules: [part.exact], joins: {} }];
}
