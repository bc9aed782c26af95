import { LEXICAL_STEPS_PER_NAT, LONGEST_EXAMPLE, type Example, type ExampleSide } from './example.ts';
import { MOST_SLOTS, type Pattern } from './pattern.ts';
import { makeSymbol, NOT_IN_DICTIONARY, Rule, SymbolType, UNLINKED } from './rule.ts';
import { BRACKETS, SENSITIVE, WordKind } from './word-kind.ts';

/** A rule that left one of these unaligned would silently drop it or make it up. */
const NEVER_UNALIGNED = WordKind.negator | WordKind.number | WordKind.currency | WordKind.tag | BRACKETS;

/** Sums over the words that one side of a rule keeps. */
class Tally {
  kinds = 0;
  unalignedKinds = 0;
  unalignedFunction = 0;
  unalignedContent = 0;
  cost = 0;

  clear(): void {
    this.kinds = this.unalignedKinds = this.unalignedFunction = this.unalignedContent = this.cost = 0;
  }

  add(side: ExampleSide, position: number): void {
    const kind = side.kinds[position];
    this.kinds |= kind;
    this.cost += side.lexicalCosts[position];
    if (side.isAligned(position)) return;
    this.unalignedKinds |= kind;
    if (kind & WordKind.function) this.unalignedFunction++;
    else this.unalignedContent++;
  }
}

/** Cuts rules out of aligned examples, for the build and for the decoder alike. */
export class RuleCutter {
  readonly rule = new Rule();
  /** Where each of the rule's symbols starts in the example's target side. */
  readonly symbolPositions = new Int32Array(LONGEST_EXAMPLE);

  /** The target span that `locate` found, and how far it may widen over unaligned function words. */
  targetStart = 0;
  targetEnd = 0;
  widestStart = 0;
  widestEnd = 0;

  readonly #slotStarts = new Int32Array(MOST_SLOTS);
  readonly #slotEnds = new Int32Array(MOST_SLOTS);
  readonly #source = new Tally();
  readonly #target = new Tally();

  /** Finds what the pattern and each of its slots translate to. False if the alignment crosses them. */
  locate(example: Example, pattern: Pattern): boolean {
    const { source, target } = example;
    if (!example.project(pattern.start, pattern.end)) return false;
    let start = (this.targetStart = example.targetStart);
    let end = (this.targetEnd = example.targetEnd);
    while (start > 0 && isLoose(target, start - 1)) start--;
    while (end < target.length && isLoose(target, end)) end++;
    this.widestStart = start;
    this.widestEnd = end;

    let links = source.linksWithin(pattern.start, pattern.end);
    for (let slot = 0; slot < pattern.slotCount; slot++) {
      if (!example.project(pattern.slotStarts[slot], pattern.slotEnds[slot])) return false;
      links -= source.linksWithin(pattern.slotStarts[slot], pattern.slotEnds[slot]);
      // An unaligned word that depends on the slot, such as its article, is the slot's to supply.
      let slotStart = example.targetStart;
      const slotEnd = example.targetEnd;
      while (slotStart > 0 && hangsFrom(target, slotStart - 1, slotStart, slotEnd)) slotStart--;
      this.#slotStarts[slot] = slotStart;
      this.#slotEnds[slot] = slotEnd;
      if (slotStart <= this.targetStart) this.targetStart = this.widestStart = slotStart;
      if (slotEnd === this.targetEnd) this.widestEnd = slotEnd;
    }
    return links > 0;
  }

  /** After `locate`, fills `rule` for one target span. False if the rule would not be safe to use. */
  cut(example: Example, pattern: Pattern, targetStart: number, targetEnd: number): boolean {
    const { rule } = this;
    const source = this.#source;
    const target = this.#target;
    source.clear();
    for (let word = pattern.wordFrom(pattern.start); word < pattern.end; word = pattern.wordFrom(word + 1)) {
      source.add(example.source, word);
    }
    this.#cutTarget(example, pattern, targetStart, targetEnd);
    if ((source.unalignedKinds | target.unalignedKinds) & NEVER_UNALIGNED) return false;
    if ((source.kinds ^ target.kinds) & BRACKETS) return false;
    if (target.unalignedKinds & SENSITIVE & ~source.kinds) return false;
    // A negator, number, name or currency on one side only is suspect if its counterpart is left behind.
    if (hasKind(example.source, target.kinds & ~source.kinds & SENSITIVE)) return false;
    if (hasKind(example.target, source.kinds & ~target.kinds & SENSITIVE)) return false;

    rule.count = 1;
    rule.targetCost = rule.sourceCost = rule.languageModelCost = 0;
    rule.lexicalSourceCost = source.cost / LEXICAL_STEPS_PER_NAT;
    rule.lexicalTargetCost = target.cost / LEXICAL_STEPS_PER_NAT;
    rule.dictionaryRank = NOT_IN_DICTIONARY;
    rule.inflected = false;
    rule.changesNegation = ((source.kinds ^ target.kinds) & WordKind.negator) !== 0;
    rule.unalignedSourceFunction = source.unalignedFunction;
    rule.unalignedSourceContent = source.unalignedContent;
    rule.unalignedTargetFunction = target.unalignedFunction;
    rule.unalignedTargetContent = target.unalignedContent;
    rule.corpora = example.corpora;
    rule.alignmentScore = example.alignmentScore;
    rule.line = example.line;
    rule.context.describe(example.source, pattern);
    return true;
  }

  #cutTarget(example: Example, pattern: Pattern, start: number, end: number): void {
    const { rule } = this;
    const side = example.target;
    this.#target.clear();
    rule.symbolCount = 0;
    for (let position = start; position < end;) {
      let slot = pattern.slotCount - 1;
      while (slot >= 0 && this.#slotStarts[slot] !== position) slot--;
      this.symbolPositions[rule.symbolCount] = position;
      rule.links[rule.symbolCount] =
        slot < 0 && side.isAligned(position) ? pattern.wordsBefore(mainLink(example, position)) : UNLINKED;
      if (slot >= 0) {
        rule.symbols[rule.symbolCount++] = makeSymbol(SymbolType.slot, slot);
        position = this.#slotEnds[slot];
        continue;
      }
      rule.symbols[rule.symbolCount++] =
        side.kinds[position] & WordKind.tag
          ? makeSymbol(SymbolType.copy, tagsBefore(example.source, pattern, side.linkStarts[position]))
          : makeSymbol(SymbolType.word, side.words[position]);
      this.#target.add(side, position++);
    }
  }
}

/** An unaligned function word, which a neighbouring rule may take or leave. */
export function isLoose(side: ExampleSide, position: number): boolean {
  return !side.isAligned(position) && (side.kinds[position] & WordKind.function) !== 0;
}

/** Of the source words that a target word is linked to, the first that is no function word. */
export function mainLink({ source, target }: Example, position: number): number {
  const [first, last] = [target.linkStarts[position], target.linkEnds[position] - 1];
  return source.kinds[first] & WordKind.function ? last : first;
}

function hangsFrom(side: ExampleSide, position: number, start: number, end: number): boolean {
  return isLoose(side, position) && side.heads[position] >= start && side.heads[position] < end;
}

function hasKind(side: ExampleSide, kinds: number): boolean {
  if (kinds === 0) return false;
  for (let i = 0; i < side.length; i++) if (side.kinds[i] & kinds) return true;
  return false;
}

function tagsBefore(side: ExampleSide, pattern: Pattern, position: number): number {
  const end = Math.min(position, pattern.end);
  let count = 0;
  for (let word = pattern.wordFrom(pattern.start); word < end; word = pattern.wordFrom(word + 1)) {
    if (side.kinds[word] & WordKind.tag) count++;
  }
  return count;
}
