import { mix } from '../hash.ts';
import type { Analyser } from '../syntax/analyser.ts';

export const SPACE = 0x20;
const APOSTROPHE = 0x27;

/** Exports leave control characters in cells, which are no part of a term. */
export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ').trim();
}

/** A letter and its accent or voicing mark, where they are stored apart: as macOS and half-width kana have them. */
export const DECOMPOSED = /[A-Za-zぁ-ヿｦ-ﾝ][\u0300-\u036F\u3099\u309Aﾞﾟ]/g;

export function compose(text: string): string {
  return text.replace(DECOMPOSED, (pair) => pair.normalize('NFKC'));
}

/** Case, width, script and the kind of apostrophe or space make no difference to a folded UTF-16 unit. */
export function foldUnit(code: number, analyser: Analyser): number {
  if (code >= 0x41 && code <= 0x5a) return code + 0x20;
  if (code >= SPACE && code < 0x80) return code;
  const unit = String.fromCharCode(code);
  if (code >= 0x3400 && code < 0xa000) return analyser.variant(unit)?.standard.charCodeAt(0) ?? code;
  if (/\s/.test(unit)) return SPACE;
  if (unit === '’') return APOSTROPHE;
  const folded = analyser.variant(unit)?.standard ?? unit.normalize('NFKC').toLowerCase();
  return folded.length === 1 ? folded.charCodeAt(0) : code;
}

/**
 * Does the work of a trie in a few bytes a term. A search extends a hash with `mix`, from 0, one folded unit at a
 * time. Hashes can collide, so the caller compares the terms that it is given.
 */
export class TermIndex {
  readonly #hashes: Int32Array;
  /** An open-addressed table of entry numbers, counted from 1. */
  readonly #slots: Uint32Array;
  /** A bit for the hash of each beginning of a term. */
  readonly #prefixes: Uint8Array;

  static byteLength(terms: number, units: number): number {
    return 4 * terms + 4 * slotCount(terms) + prefixBytes(units);
  }

  constructor(terms: readonly string[], analyser: Analyser) {
    this.#hashes = new Int32Array(terms.length);
    this.#slots = new Uint32Array(slotCount(terms.length));
    this.#prefixes = new Uint8Array(prefixBytes(terms.reduce((sum, term) => sum + term.length, 0)));
    const mask = this.#slots.length - 1;
    terms.forEach((term, entry) => {
      let hash = 0;
      for (let at = 0; at < term.length; at++) {
        hash = mix(hash, foldUnit(term.charCodeAt(at), analyser));
        this.#prefixes[(hash >>> 3) & (this.#prefixes.length - 1)] |= 1 << (hash & 7);
      }
      let slot = hash & mask;
      while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
      this.#slots[slot] = entry + 1;
      this.#hashes[entry] = hash;
    });
  }

  mayBeginTerm(hash: number): boolean {
    return (this.#prefixes[(hash >>> 3) & (this.#prefixes.length - 1)] & (1 << (hash & 7))) !== 0;
  }

  /** The entries with this hash, in the order given, or undefined if there is none. */
  entriesWith(hash: number): number[] | undefined {
    let entries: number[] | undefined;
    const mask = this.#slots.length - 1;
    for (let slot = hash & mask; this.#slots[slot] !== 0; slot = (slot + 1) & mask) {
      const entry = this.#slots[slot] - 1;
      if (this.#hashes[entry] === hash) (entries ??= []).push(entry);
    }
    return entries;
  }
}

function slotCount(terms: number): number {
  return powerOfTwoAbove(1.5 * terms);
}

function prefixBytes(units: number): number {
  return powerOfTwoAbove(units);
}

function powerOfTwoAbove(count: number): number {
  return 2 ** (32 - Math.clz32(count));
}
