import { Example, LONGEST_EXAMPLE } from '../../core/examples/example.ts';
import { observeOrientation, Side } from '../../core/examples/orientation.ts';
import { forEachTreelet, LONGEST_FREE_SPAN, LONGEST_PHRASE, Pattern } from '../../core/examples/pattern.ts';
import { isLoose, RuleCutter } from '../../core/examples/rule-cutter.ts';
import { WordKind } from '../../core/examples/word-kind.ts';
import { hashWords, Key, type WordHashes } from '../../core/model/keys.ts';
import { Forest } from '../../core/syntax/forest.ts';
import { loadExample, type DirectedCorpus } from './directed-corpus.ts';
import { RuleCounts } from './rule-counts.ts';

const LONGEST_TARGET = 8;
/** How many unaligned function words a rule may take in on each side. */
const WIDENING = 2;
const E = process.env;

export type RuleFamily = 'phrases' | 'treelets';

/** Counts every small rule of one family in the corpus. */
export function extractRules(corpus: DirectedCorpus, family: RuleFamily): RuleCounts {
  const extractor = new Extractor(corpus);
  for (let segment = 0; segment < corpus.lineOfSegment.length; segment++) extractor.extract(segment, family);
  return extractor.counts;
}

class Extractor {
  readonly counts = new RuleCounts();
  readonly #corpus: DirectedCorpus;
  readonly #vocabularyHashes: WordHashes;
  readonly #hashes = { hashes: new Int32Array(LONGEST_EXAMPLE), checks: new Int32Array(LONGEST_EXAMPLE) };
  readonly #example = new Example();
  readonly #forest = new Forest();
  readonly #pattern = new Pattern();
  readonly #cutter = new RuleCutter();
  readonly #key = new Key();
  #previous = 0;
  #next = 0;

  constructor(corpus: DirectedCorpus) {
    this.#corpus = corpus;
    this.#vocabularyHashes = hashWords(corpus.source.vocabulary);
  }

  extract(segment: number, family: RuleFamily): void {
    const example = this.#example;
    if (!loadExample(this.#corpus, segment, example)) return;
    const { length, words, heads } = example.source;
    for (let i = 0; i < length; i++) {
      this.#hashes.hashes[i] = this.#vocabularyHashes.hashes[words[i]];
      this.#hashes.checks[i] = this.#vocabularyHashes.checks[words[i]];
    }
    if (family === 'treelets') this.#forest.load(heads, length);
    const longest = family === 'phrases' ? LONGEST_PHRASE : LONGEST_FREE_SPAN;
    for (let start = 0; start < length; start++) {
      if (family === 'phrases' && isLoose(example.source, start)) this.#countDeletion(start);
      for (let end = start + 1; end <= Math.min(length, start + longest); end++) {
        if (!example.project(start, end) || this.#dropsWord(start) || this.#dropsWord(end - 1)) continue;
        if (family === 'treelets' && !this.#forest.isSubtree(start, end)) continue;
        this.#previous = observeOrientation(example, start, end, Side.previous);
        this.#next = observeOrientation(example, start, end, Side.next);
        this.#pattern.span(start, end);
        if (family === 'phrases') this.#countPattern();
        else forEachTreelet(this.#forest, start, end, this.#pattern, this.#countPattern);
      }
    }
  }

  /** An unaligned content word at a rule's edge is one that the rule would just swallow. */
  #dropsWord(position: number): boolean {
    const { source } = this.#example;
    return !E.KEEPEDGE && !source.isAligned(position) && !(source.kinds[position] & WordKind.function);
  }

  readonly #countPattern = (): void => {
    const example = this.#example;
    const pattern = this.#pattern;
    const cutter = this.#cutter;
    if (!cutter.locate(example, pattern)) return;
    const { targetStart, targetEnd, rule } = cutter;
    for (let start = targetStart; start >= Math.max(cutter.widestStart, targetStart - WIDENING); start--) {
      for (let end = targetEnd; end <= Math.min(cutter.widestEnd, targetEnd + WIDENING); end++) {
        if (!cutter.cut(example, pattern, start, end) || rule.symbolCount > LONGEST_TARGET) continue;
        this.counts.addSighting(this.#countSource(), rule, this.#previous, this.#next);
      }
    }
  };

  /** A function word that is left untranslated teaches a rule with no target side. */
  #countDeletion(position: number): void {
    const { rule } = this.#cutter;
    this.#pattern.span(position, position + 1);
    if (this.#cutter.cut(this.#example, this.#pattern, 0, 0))
      this.counts.addSighting(this.#countSource(), rule, 0, 0);
  }

  #countSource(): number {
    const { words } = this.#example.source;
    return this.counts.addSource(
      this.#key.ofRules(this.#hashes, this.#pattern),
      words[this.#pattern.rarestWord(words)],
    );
  }
}
