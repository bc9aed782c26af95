// EDICT and EDICT2, the Japanese-English dictionary files of the EDRDG:
//   飲む [のむ] /(v5m,vt) (1) to drink/to gulp/(v5m,vt) (2) to smoke (tobacco)/(P)/
//   飲む(P);呑む [のむ(P)] /(v5m,vt) (1) (See 飲み物) to drink/(P)/EntL1169870X/
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../../../core/errors.ts';
import { explainReadError } from '../../corpus/lines.ts';
import type { SkipReport } from '../../corpus/skip-report.ts';

/** One spelling of a word with one reading, as a line of the first EDICT has it. */
export interface EdictEntry {
  headword: string;
  /** Absent if the headword is in kana. */
  reading?: string;
  /** Marked (P). */
  isCommon: boolean;
  /** Whether the spelling or the reading is marked as outdated or wrong. */
  isIrregular: boolean;
  senses: EdictSense[];
}

export interface EdictSense {
  /** Parts of speech and marks of usage: v5m, uk, arch. */
  labels: string[];
  /** With their notes in brackets. */
  glosses: string[];
}

const LINE = /^([^ \t]+) (?:\[([^ \t]+)\] )?\/(.*\/)?\s*$/;
const HEADER = /^\s*？+ /;
const LONGEST_LINE = 10_000;
const SAMPLED_BYTES = 16_384;
const NO_GLOSS = /^(?:\(P\)|EntL\d+X?|)$/;
const LEADING_NOTES = /^(?:\((?:[^()]|\([^()]*\))*\) |\{[^{}]*\} )+/;
const NOTE = /\(((?:[^()]|\([^()]*\))*)\)|\{([^{}]*)\}/g;
const PART_OF_SPEECH =
  /^(?:n|pn|num|ctr|exp|int|conj|prt|pref|suf|cop|unc|adv|aux|v[1-5]\w*|v[iknrstz]|adj)(?:-\w+)?$/;
const IRREGULAR = /\((?:[iors][kK]|io)\)/;
const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Undefined if the file is of another kind. Lines that are no entries are added to `skipped`. */
export async function readEdict(
  file: string,
  encoding: string | undefined,
  skipped: SkipReport,
): Promise<EdictEntry[] | undefined> {
  const bytes = await readBytes(file);
  const marked = getBOMEncoding(bytes);
  // The brackets and slashes are ASCII in EUC-JP too.
  const opening = splitLines(new TextDecoder(marked ?? 'utf-8').decode(bytes.subarray(0, SAMPLED_BYTES)));
  const filled = opening.filter((line) => line.trim() !== '');
  if (filled.filter((line) => LINE.test(line)).length <= filled.length / 2) return undefined;

  const text = decode(bytes, marked ? [marked] : ['utf-8', 'euc-jp', encoding ?? 'shift_jis'], file);
  return splitLines(text).flatMap((line, index) => {
    if (line.trim() === '' || HEADER.test(line)) return [];
    const parts = line.length > LONGEST_LINE ? null : LINE.exec(line);
    if (!parts) skipped.add('a line that is no EDICT entry', file, index + 1);
    return parts ? parseLine(parts) : [];
  });
}

async function readBytes(file: string): Promise<Uint8Array> {
  try {
    const bytes = await readFile(file);
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes;
  } catch (error) {
    throw explainReadError(error, file);
  }
}

function decode(bytes: Uint8Array, encodings: readonly string[], file: string): string {
  for (const encoding of encodings) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // The file does not say which it is in.
    }
  }
  throw new InputError(`${file} looks like EDICT, but is not valid UTF-8 or EUC-JP text`);
}

function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function parseLine([, headwords, readings, body = '']: readonly (string | undefined)[]): EdictEntry[] {
  const senses = parseSenses(body);
  const [spellings, sounds] = [headwords!.split(';'), readings?.split(';') ?? []];
  const isMarked = (forms: readonly string[], form: string): boolean =>
    body.includes('/(P)/') && (form.includes('(P)') || !forms.some((other) => other.includes('(P)')));
  return spellings.map((spelling) => {
    const headword = withoutNotes(spelling);
    // A spelling's first reading is its usual one.
    const sound = sounds.find((each) => appliesTo(each.slice(withoutNotes(each).length), headword));
    return {
      headword,
      reading: sound && withoutNotes(sound),
      isCommon: isMarked(spellings, spelling),
      isIrregular: IRREGULAR.test(spelling + (LEADING_NOTES.exec(body)?.[0] ?? '')),
      senses: senses.filter(
        ({ only }) => !only || appliesTo(only, headword) || appliesTo(only, withoutNotes(sound ?? '')),
      ),
    };
  });
}

/** `only` is EDICT2's note of the spellings that a sense is limited to. */
function parseSenses(body: string): (EdictSense & { only?: string })[] {
  const senses: (EdictSense & { only?: string })[] = [];
  let partsOfSpeech: string[] = [];
  for (const field of body.split('/')) {
    if (NO_GLOSS.test(field)) continue;
    const leading = LEADING_NOTES.exec(field)?.[0] ?? '';
    const notes = leading ? Array.from(leading.matchAll(NOTE), ([, round, curly]) => round ?? curly) : [];
    const labels = notes.flatMap((note) => note.split(','));
    const stated = labels.filter((label) => PART_OF_SPEECH.test(label));
    if (stated.length > 0) partsOfSpeech = stated;
    if (senses.length === 0 || stated.length > 0 || labels.some((label) => /^\d+$/.test(label))) {
      const only = notes.find((note) => note.endsWith(' only') && JAPANESE.test(note));
      senses.push({ labels: stated.length > 0 ? labels : [...partsOfSpeech, ...labels], glosses: [], only });
    }
    senses[senses.length - 1].glosses.push(field.slice(leading.length));
  }
  return senses;
}

/** Whether notes that may list spellings, as in "(飲む,呑む)", leave this one in. */
function appliesTo(notes: string, spelling: string): boolean {
  return !JAPANESE.test(notes) || notes.split(/[(),; ]+/).includes(spelling);
}

function withoutNotes(form: string): string {
  return form.split('(', 1)[0];
}
