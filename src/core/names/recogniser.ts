// Names in Chinese text, found by a CRF over characters, since the segmenter often cuts a name wrongly.
import { hashText } from '../hash.ts';
import { unpackObject } from '../model/object.ts';
import type { Analyser } from '../syntax/analyser.ts';
import { dictionaryClassOf } from '../syntax/lexicon.ts';
import { labelChain, scoreLabels, transitionOffset, type Sequence } from '../syntax/linear-model.ts';
import { createColumns, Templates } from '../syntax/templates.ts';
import { isUnspaced, type Piece } from '../text/pieces.ts';

/** A `person` has a Chinese name, surname first. A `foreign` name is a transliteration, of whatever it names. */
const NAME_KINDS = ['person', 'foreign', 'place', 'organisation'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** Without the word that says what it names: 河北, not 河北省. Each part of 卡罗琳·威尔逊 is a name. */
export interface NameSpan {
  start: number;
  end: number;
  kind: NameKind;
}

export interface RecognisedName extends NameSpan {
  /** How much likelier it is a name than ordinary words, from 0 to 1. */
  sureness: number;
}

export interface RecogniserFields {
  weights: Int8Array;
  natsPerUnit: number;
}

export const RECOGNISER_KIND = 'name recogniser';
const OUTSIDE = 0;
const LABEL_COUNT = 1 + 2 * NAME_KINDS.length;
/** A name that wins by this many nats is taken as certain. */
const CERTAIN_MARGIN = 12;

// `place` is a character's place in the segmenter's word; `entry` and `class` are what the lexicon says of that.
const ATTRIBUTES = ['char', 'place', 'entry', 'class'] as const;
const TEMPLATES = new Templates<(typeof ATTRIBUTES)[number]>(
  `char-2, char-1, char, char+1, char+2, char-1 char, char char+1, char+1 char+2, char place, char class,
  char-1 place class, char+1 place class, place entry, place-1 class-1 place class,
  place class place+1 class+1, place-1 entry-1`.split(/,\s+/),
  'names',
);

/** The label of a name's first character. The others' is the next. */
export function firstLabel(kind: NameKind): number {
  return 1 + 2 * NAME_KINDS.indexOf(kind);
}

/** A position for each character, and one for each other piece. `starts` has each piece's first, then the end. */
export function describeText(pieces: readonly Piece[], analyser: Analyser): Sequence & { starts: number[] } {
  const starts = [0];
  for (const { word } of pieces)
    starts.push(starts[starts.length - 1] + (isUnspaced(word) ? word.length : 1));
  const length = starts[pieces.length];
  const columns = createColumns(ATTRIBUTES, length);
  for (let first = 0, end = 1; first < pieces.length; first = end++) {
    let { word } = pieces[first];
    while (pieces[end]?.continues) word += pieces[end++].word;
    const size = starts[end] - starts[first];
    const entry = analyser.lookUp(word);
    for (let i = 0, at = starts[first]; i < size; i++, at++) {
      columns.char[at] = size === word.length ? word.charCodeAt(i) : hashText(word);
      columns.place[at] = 4 * Math.min(size, 4) + (i === 0 ? 0 : i === size - 1 ? 1 : 2);
      columns.entry[at] = entry;
      // Whether the dictionary has the word as an ordinary one, as a name, or both.
      columns.class[at] = dictionaryClassOf(entry) & 3;
    }
  }
  return { length, labelCount: LABEL_COUNT, features: TEMPLATES.hash(columns), starts };
}

export class NameRecogniser {
  readonly #fields: RecogniserFields;

  /** `name` is for error messages. */
  constructor(bytes: Uint8Array, name: string) {
    this.#fields = unpackObject<RecogniserFields>(RECOGNISER_KIND, bytes, name);
  }

  /** Spans of pieces. A name that begins or ends inside a piece, which is a known word, is passed over. */
  recognise(pieces: readonly Piece[], analyser: Analyser): RecognisedName[] {
    const sequence = describeText(pieces, analyser);
    const labels = labelChain(sequence, this.#fields.weights);
    const names: RecognisedName[] = [];
    let scores: Float32Array | undefined;
    for (let first = 0, last = 1; first < labels.length; first = last++) {
      if (labels[first] === OUTSIDE) continue;
      const kind = NAME_KINDS[(labels[first] - 1) >> 1];
      while (labels[last] === firstLabel(kind) + 1) last++;
      const [start, end] = [sequence.starts.indexOf(first), sequence.starts.indexOf(last)];
      if (start < 0 || end < 0 || !pieces.slice(start, end).every(({ word }) => isUnspaced(word))) continue;
      scores ??= scoreLabels(sequence, this.#fields.weights);
      const margin = this.#margin(labels, scores, first, last);
      names.push({ start, end, kind, sureness: Math.min(1, margin / CERTAIN_MARGIN) });
    }
    return names;
  }

  /** What the best labelling would lose if these positions were outside any name, in nats. */
  #margin(labels: Uint8Array, scores: Float32Array, first: number, end: number): number {
    const { weights, natsPerUnit } = this.#fields;
    const transitions = transitionOffset(weights);
    const score = (path: Uint8Array): number => {
      let sum = 0;
      for (let at = first; at <= end && at < path.length; at++) {
        sum += scores[at * LABEL_COUNT + path[at]];
        if (at > 0) sum += weights[transitions + path[at - 1] * LABEL_COUNT + path[at]];
      }
      return sum;
    };
    return (score(labels) - score(labels.slice().fill(OUTSIDE, first, end))) * natsPerUnit;
  }
}
