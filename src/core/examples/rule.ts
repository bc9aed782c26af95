import type { ByteReader, ByteWriter } from '../model/bytes.ts';
import { Context } from './context.ts';
import { LONGEST_EXAMPLE } from './example.ts';
import { USUAL_ORIENTATIONS } from './orientation.ts';

/** A symbol of a rule's target side is a value with its type in the low two bits. */
export const SymbolType = {
  /** An id in the layer's target vocabulary. */
  word: 0,
  /** The translation of the pattern's nth slot. */
  slot: 1,
  /** The pattern's nth tagged token, as the input has it. */
  copy: 2,
  /** The nth of the rule's `spellings`: a word that the corpus lacks. */
  spelled: 3,
} as const;

export const makeSymbol = (type: number, value: number): number => (value << 2) | type;
export const symbolType = (symbol: number): number => symbol & 3;
export const symbolValue = (symbol: number): number => symbol >> 2;

export const NOT_IN_DICTIONARY = -1;
export const LAST_DICTIONARY_RANK = 6;
/** Corpus files beyond this many share the last bit. */
export const CORPUS_BITS = 8;

export const UNLINKED = -1;
/** A stored rule keeps this many links, of three bits each. */
const STORED_LINKS = 9;

const STEPS_PER_NAT = 8;
const LARGEST_COUNT = 7;

/** The target side of a rule and all that is known of it. Costs are negative natural logarithms. */
export class Rule {
  symbolCount = 0;
  readonly symbols = new Int32Array(LONGEST_EXAMPLE);
  /** For each symbol, which of the pattern's words it translates, or `UNLINKED`. */
  readonly links = new Int8Array(LONGEST_EXAMPLE);
  readonly spellings: string[] = [];

  /** How many times the corpus has it; zero for a rule from a dictionary alone. */
  count = 0;
  targetCost = 0;
  sourceCost = 0;
  lexicalTargetCost = 0;
  lexicalSourceCost = 0;
  /** The language model's opinion of its words out of context, to try likely rules first. */
  languageModelCost = 0;
  dictionaryRank = NOT_IN_DICTIONARY;
  inflected = false;
  changesNegation = false;

  // The rest is stored only for rules that the corpus has.
  unalignedSourceFunction = 0;
  unalignedSourceContent = 0;
  unalignedTargetFunction = 0;
  unalignedTargetContent = 0;
  corpora = 0;
  alignmentScore = 0;
  /** How it lies against its neighbours in the target, and against those in the source. */
  orientations = USUAL_ORIENTATIONS;
  sourceOrientations = USUAL_ORIENTATIONS;
  /** The corpus line of one example of it, and what surrounds it there. */
  line = 0;
  readonly context = new Context();

  write(writer: ByteWriter): void {
    writer.byte(
      Math.min(this.count, LARGEST_COUNT) |
        ((this.dictionaryRank + 1) << 3) |
        (Number(this.inflected) << 6) |
        (Number(this.changesNegation) << 7),
    );
    writer.byte(quantise(this.targetCost));
    writer.byte(quantise(this.sourceCost));
    writer.byte(quantise(this.lexicalTargetCost));
    writer.byte(quantise(this.lexicalSourceCost));
    writer.byte(quantise(this.languageModelCost / 2));
    writer.byte(this.symbolCount);
    for (let i = 0; i < this.symbolCount; i++) {
      const symbol = this.symbols[i];
      writer.varint(symbol);
      if (symbolType(symbol) === SymbolType.spelled) writer.text(this.spellings[symbolValue(symbol)]);
    }
    if (this.count > 0) this.#writeEvidence(writer);
  }

  read(reader: ByteReader): void {
    const flags = reader.byte();
    this.count = flags & 7;
    this.dictionaryRank = ((flags >> 3) & 7) - 1;
    this.inflected = (flags & 64) !== 0;
    this.changesNegation = (flags & 128) !== 0;
    this.targetCost = reader.byte() / STEPS_PER_NAT;
    this.sourceCost = reader.byte() / STEPS_PER_NAT;
    this.lexicalTargetCost = reader.byte() / STEPS_PER_NAT;
    this.lexicalSourceCost = reader.byte() / STEPS_PER_NAT;
    this.languageModelCost = (reader.byte() * 2) / STEPS_PER_NAT;
    this.symbolCount = reader.byte();
    this.context.bondCount = 0;
    for (let i = 0; i < this.symbolCount; i++) {
      const symbol = (this.symbols[i] = reader.varint());
      if (symbolType(symbol) === SymbolType.slot) this.context.bondCount++;
      if (symbolType(symbol) === SymbolType.spelled) this.spellings[symbolValue(symbol)] = reader.text();
    }
    if (this.count > 0) this.#readEvidence(reader);
    else this.#assumeEvidence();
  }

  #assumeEvidence(): void {
    this.orientations = this.sourceOrientations = USUAL_ORIENTATIONS;
    for (let i = 0; i < this.symbolCount; i++) this.links[i] = 0;
  }

  #writeEvidence(writer: ByteWriter): void {
    writer.byte(
      Math.min(3, this.unalignedSourceFunction) |
        (Math.min(3, this.unalignedSourceContent) << 2) |
        (Math.min(3, this.unalignedTargetFunction) << 4) |
        (Math.min(3, this.unalignedTargetContent) << 6),
    );
    writer.byte(this.corpora);
    const hasSourceOrientations = this.sourceOrientations !== USUAL_ORIENTATIONS;
    writer.byte((Math.round(this.alignmentScore * 127) << 1) | Number(hasSourceOrientations));
    writeOrientations(writer, this.orientations);
    if (hasSourceOrientations) writeOrientations(writer, this.sourceOrientations);
    let links = 0;
    for (let i = Math.min(this.symbolCount, STORED_LINKS) - 1; i >= 0; i--)
      links = (links << 3) | (this.links[i] + 1);
    writer.varint(links);
    writer.varint(this.line);
    const context = this.context;
    writer.byte(context.rootRelation);
    writer.varint(context.parentWord + 1);
    for (let bond = 0; bond < context.bondCount; bond++) {
      writer.byte(context.bondRelations[bond]);
      writer.varint(context.bondWords[bond]);
    }
  }

  #readEvidence(reader: ByteReader): void {
    const unaligned = reader.byte();
    this.unalignedSourceFunction = unaligned & 3;
    this.unalignedSourceContent = (unaligned >> 2) & 3;
    this.unalignedTargetFunction = (unaligned >> 4) & 3;
    this.unalignedTargetContent = unaligned >> 6;
    this.corpora = reader.byte();
    const scoreAndFlag = reader.byte();
    this.alignmentScore = (scoreAndFlag >> 1) / 127;
    this.orientations = readOrientations(reader);
    this.sourceOrientations = scoreAndFlag & 1 ? readOrientations(reader) : USUAL_ORIENTATIONS;
    for (let i = 0, links = reader.varint(); i < this.symbolCount; i++, links >>= 3)
      this.links[i] = (links & 7) - 1;
    this.line = reader.varint();
    const context = this.context;
    context.rootRelation = reader.byte();
    context.parentWord = reader.varint() - 1;
    for (let bond = 0; bond < context.bondCount; bond++) {
      context.bondRelations[bond] = reader.byte();
      context.bondWords[bond] = reader.varint();
    }
  }
}

function quantise(cost: number): number {
  return Math.min(255, Math.round(cost * STEPS_PER_NAT));
}

function writeOrientations(writer: ByteWriter, packed: number): void {
  for (let shift = 0; shift < 24; shift += 8) writer.byte(packed >> shift);
}

function readOrientations(reader: ByteReader): number {
  return reader.byte() | (reader.byte() << 8) | (reader.byte() << 16);
}
