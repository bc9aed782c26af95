import type { ByteReader, ByteWriter } from '../model/bytes.ts';

/** Longer sentences are not aligned. Positions must fit in a byte. */
export const LONGEST_EXAMPLE = 100;
export const LEXICAL_STEPS_PER_NAT = 8;

/** One dependency tree of an example. */
export class ExampleSide {
  length = 0;
  readonly words = new Int32Array(LONGEST_EXAMPLE);
  readonly heads = new Int16Array(LONGEST_EXAMPLE);
  /** Only the source side's are stored. */
  readonly relations = new Uint8Array(LONGEST_EXAMPLE);
  /** How unlikely each word is, given the words it is aligned to. */
  readonly lexicalCosts = new Uint8Array(LONGEST_EXAMPLE);

  // The rest is derived by `Example.index`.
  readonly kinds = new Uint8Array(LONGEST_EXAMPLE);
  /** The range of the other side that each word is linked to; empty for an unaligned word. */
  readonly linkStarts = new Int16Array(LONGEST_EXAMPLE);
  readonly linkEnds = new Int16Array(LONGEST_EXAMPLE);
  readonly linksBefore = new Int16Array(LONGEST_EXAMPLE + 1);

  isAligned(position: number): boolean {
    return this.linkEnds[position] > 0;
  }

  linksWithin(start: number, end: number): number {
    return this.linksBefore[end] - this.linksBefore[start];
  }

  write(writer: ByteWriter): void {
    writer.byte(this.length);
    for (let i = 0; i < this.length; i++) writer.varint(this.words[i]);
    for (let i = 0; i < this.length; i++) {
      writer.byte(this.heads[i] + 1);
      writer.byte(this.lexicalCosts[i]);
    }
  }

  /** The words come first, so that retrieval can judge an example by them alone. */
  readWords(reader: ByteReader): void {
    this.length = reader.byte();
    for (let i = 0; i < this.length; i++) this.words[i] = reader.varint();
  }

  read(reader: ByteReader): void {
    this.readWords(reader);
    for (let i = 0; i < this.length; i++) {
      this.heads[i] = reader.byte() - 1;
      this.lexicalCosts[i] = reader.byte();
    }
  }

  index(kindsOfWords: Uint8Array, links: Uint8Array, linkCount: number, column: number): void {
    this.linksBefore[0] = 0;
    for (let i = 0; i < this.length; i++) {
      this.kinds[i] = kindsOfWords[this.words[i]];
      this.linkStarts[i] = LONGEST_EXAMPLE;
      this.linkEnds[i] = this.linksBefore[i + 1] = 0;
    }
    for (let link = 0; link < linkCount; link++) {
      const own = links[2 * link + column];
      const other = links[2 * link + 1 - column];
      this.linkStarts[own] = Math.min(this.linkStarts[own], other);
      this.linkEnds[own] = Math.max(this.linkEnds[own], other + 1);
      this.linksBefore[own + 1]++;
    }
    for (let i = 0; i < this.length; i++) this.linksBefore[i + 1] += this.linksBefore[i];
  }
}

/** A translated sentence as two aligned dependency trees. One instance is loaded again and again. */
export class Example {
  readonly source = new ExampleSide();
  readonly target = new ExampleSide();
  /** Source and target positions by turns. */
  readonly links = new Uint8Array(2 * LONGEST_EXAMPLE * LONGEST_EXAMPLE);
  linkCount = 0;
  /** The corpus line that it comes from. */
  line = 0;
  /** The bit of its corpus file. */
  corpora = 0;
  /** How sure the aligner was, from 0 to 1. */
  alignmentScore = 0;

  /** The last span that `project` found. */
  targetStart = 0;
  targetEnd = 0;

  /** Must follow any change to the words or links. */
  index(sourceKinds: Uint8Array, targetKinds: Uint8Array): void {
    this.source.index(sourceKinds, this.links, this.linkCount, 0);
    this.target.index(targetKinds, this.links, this.linkCount, 1);
  }

  /** Finds the target span that translates a source span and nothing else, if there is one. */
  project(start: number, end: number): boolean {
    const { source, target } = this;
    let targetStart = LONGEST_EXAMPLE;
    let targetEnd = 0;
    for (let i = start; i < end; i++) {
      targetStart = Math.min(targetStart, source.linkStarts[i]);
      targetEnd = Math.max(targetEnd, source.linkEnds[i]);
    }
    this.targetStart = targetStart;
    this.targetEnd = targetEnd;
    return targetEnd > 0 && target.linksWithin(targetStart, targetEnd) === source.linksWithin(start, end);
  }

  write(writer: ByteWriter): void {
    this.source.write(writer);
    writer.append(this.source.relations, 0, this.source.length);
    this.target.write(writer);
    writer.varint(this.linkCount);
    writer.append(this.links, 0, 2 * this.linkCount);
    writer.varint(this.line);
    writer.byte(this.corpora);
    writer.byte(Math.round(this.alignmentScore * 255));
  }

  read(reader: ByteReader): void {
    this.source.read(reader);
    for (let i = 0; i < this.source.length; i++) this.source.relations[i] = reader.byte();
    this.target.read(reader);
    this.linkCount = reader.varint();
    for (let i = 0; i < 2 * this.linkCount; i++) this.links[i] = reader.byte();
    this.line = reader.varint();
    this.corpora = reader.byte();
    this.alignmentScore = reader.byte() / 255;
  }
}
