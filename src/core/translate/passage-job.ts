import type { ExplainedRule, UnitExplanation } from '../decode/explanation.ts';
import type { OutputWord } from '../lang/language.ts';
import type { ShardTask } from '../model/model-reader.ts';
import { withDigitsBesideSymbols } from '../text/numbers.ts';
import { asTyped } from '../text/pieces.ts';
import { LITERAL_TAG } from '../text/token.ts';
import { exactMatchTask } from './exact-match.ts';
import { firstIndex } from './first-index.ts';
import type { Glossary, Term } from './glossary.ts';
import { locateWords, matchWords, type LocatedWord } from './locate-words.ts';
import type { Passage, PlacedWord, Wording } from './passage.ts';
import { planSentences, type Sentence } from './sentence-plan.ts';
import { sentenceTasks, type DecodedSentence } from './sentence-tasks.ts';
import type { JobSetting } from './setting.ts';
import { bestCombinations, type Scored } from './translation.ts';

/** What a request asks for besides decoding. */
export interface TextSetting {
  decoding: JobSetting;
  isMarkup: boolean;
  alignment: boolean;
  glossary: Glossary | undefined;
  /** Rewrites output in another script, at the same length. */
  convertScript: ((text: string) => string) | undefined;
}

/** A sentence, or a whole passage that the corpus has. */
export interface Part extends Omit<Sentence, 'pieces'> {
  /** In pieces. */
  length: number;
  wordings: (Wording & Scored)[];
  confidence: number;
  explanation: UnitExplanation[];
  /** Set if the corpus has this very text. */
  exact?: ExplainedRule;
  /** For an exact match, the decoder's own translations, whose links it borrows. */
  attempts: OutputWord[][];
}

const ATTEMPTS = 8;

/** The translation of one passage, as tasks that run when their shards are loaded. */
export class PassageJob {
  parts: Part[] = [];
  readonly #passage: Passage;
  readonly #setting: TextSetting;
  readonly #needsLinks: boolean;

  constructor(passage: Passage, setting: TextSetting) {
    this.#passage = passage;
    this.#setting = setting;
    this.#needsLinks = passage.needsWords || setting.alignment;
  }

  *tasks(): Iterable<ShardTask> {
    const { decoding, glossary } = this.#setting;
    const { text } = this.#passage;
    const terms = glossary?.find(text) ?? [];
    const sentences = planSentences(this.#passage, terms, decoding);
    const parts = (this.parts = sentences.map(createPart));

    let whole: Part | undefined;
    const all = sentences.every(({ isKept }) => isKept) ? [] : sentences.flatMap(({ pieces }) => pieces);
    // The corpus may have the passage as it was typed, or with the marks that were restored to it.
    for (const pieces of [asTyped(all), sentences.length > 1 ? all : undefined]) {
      if (!pieces?.length) continue;
      yield exactMatchTask(pieces, decoding, (rule) => {
        whole ??= markExact(createPart({ pieces, range: [0, text.length], isKept: false }), rule);
        this.parts = [whole];
      });
    }
    for (const [index, { pieces, isKept }] of sentences.entries()) {
      const part = parts[index];
      if (isKept) {
        this.#keep(part, terms);
        continue;
      }
      // Tasks run in order, so each sees what the earlier ones found.
      const isExact = (): boolean => (whole ?? part).exact !== undefined;
      yield exactMatchTask(pieces, decoding, (rule) => markExact(part, rule));
      yield* sentenceTasks(
        pieces,
        decoding,
        () => !isExact(),
        (decoded) => this.#finishSentence(part, decoded),
      );
      if (!this.#needsLinks) continue;
      const request = { ...decoding.request, count: ATTEMPTS, explain: false };
      yield* sentenceTasks(pieces, { ...decoding, request }, isExact, ({ candidates }) => {
        const { attempts } = whole ?? part;
        candidates.forEach(({ words }, rank) => (attempts[rank] = [...(attempts[rank] ?? []), ...words]));
      });
    }
  }

  /** The passage's translations, best first. The lines of its exact matches must have been read. */
  finish(): (Wording & Scored)[] {
    const { target, request } = this.#setting.decoding;
    for (const part of this.parts) {
      if (!part.exact) continue;
      const text = (part.exact.target = part.exact.example!.target);
      const located = this.#needsLinks ? matchWords(text, part.attempts, target) : [];
      part.wordings = [{ ...this.#word(text, located, part), score: 0 }];
    }
    const lists = this.parts.map(({ wordings }) => wordings);
    return bestCombinations(lists, request.count).map(({ items, score, features }) => {
      const words: PlacedWord[] = [];
      let text = '';
      items.forEach((wording, index) => {
        if (index > 0) text += this.#spaceBetween(this.parts[index - 1], this.parts[index]);
        for (const word of wording.words)
          words.push({ ...word, start: text.length + word.start, end: text.length + word.end });
        text += wording.text;
      });
      return { text, words, score, features };
    });
  }

  #spaceBetween(before: Part, after: Part): string {
    const written = this.#passage.text.slice(before.range[1], after.range[0]);
    if (before.isKept && (after.isKept || written !== '')) return written;
    return this.#setting.decoding.target.spaced ? ' ' : '';
  }

  #finishSentence(part: Part, { candidates, confidence, explanation }: DecodedSentence): void {
    const { decoding, convertScript } = this.#setting;
    const { target } = decoding;
    const written = candidates.map(({ words: decoded, score, features }) => {
      // A glossary may translate a term as nothing.
      const words = withDigitsBesideSymbols(target, decoded).filter((word) => word.text !== '');
      const text = target.detokenise(words);
      const located = this.#needsLinks || convertScript ? locateWords(text, words) : [];
      return { ...this.#word(text, located, part), score, features };
    });
    // Different words can be written alike: `the` and `The` at the start of a sentence.
    part.wordings = Array.from(Map.groupBy(written, ({ text }) => text).values(), ([best]) => best);
    part.confidence = confidence;
    part.explanation = explanation;
  }

  #keep(part: Part, terms: readonly Term[]): void {
    const located: LocatedWord[] = [];
    let text = '';
    let position = part.range[0];
    const addUpTo = (end: number, written = this.#passage.text.slice(position, end), word = ''): void => {
      const source = { word, text: written, start: position, end };
      const start = text.length;
      text += written;
      if (written) located.push({ start, end: text.length, word: { text: written, verbatim: true, source } });
      position = end;
    };
    const from = (offset: number): number => firstIndex(terms, ({ start }) => start >= offset);
    for (const term of terms.slice(from(part.range[0]), from(part.range[1]))) {
      addUpTo(term.start);
      addUpTo(term.end, term.translation, LITERAL_TAG);
    }
    addUpTo(part.range[1]);
    part.wordings = [{ ...this.#word(text, located, part), score: 0 }];
  }

  #word(written: string, located: readonly LocatedWord[], { range }: Part): Wording {
    const { convertScript, decoding } = this.#setting;
    let text = written;
    if (convertScript) {
      text = '';
      for (const { start, end } of located.filter(({ word }) => word?.source?.word === LITERAL_TAG))
        text += convertScript(written.slice(text.length, start)) + written.slice(start, end);
      text += convertScript(written.slice(text.length));
    }
    const words = (this.#needsLinks ? located : []).map(({ start, end, word }): PlacedWord => {
      const { source, verbatim = false } = word ?? {};
      // A mark that the writer left out and we restored stands nowhere in the input.
      const isWritten = source && source.start < source.end;
      return {
        start,
        end,
        source: isWritten ? [source.start, source.end] : undefined,
        sentence: range,
        verbatim,
        isFunctionWord: decoding.target.isFunctionWord(written.slice(start, end).toLowerCase()),
      };
    });
    return { text, words };
  }
}

function createPart({ pieces, range, isKept }: Sentence): Part {
  return { range, isKept, length: pieces.length, wordings: [], confidence: 1, explanation: [], attempts: [] };
}

function markExact(part: Part, rule: ExplainedRule): Part {
  part.exact = rule;
  part.explanation = [{ words: [], rules: [rule], joins: {} }];
  return part;
}
