// Finds the cues of SRT and WebVTT. It gives positions, so that a writer can keep all else as it was.
import { InputError } from '../errors.ts';

/** A line of a cue, with its tags and without the space around it. */
export interface CueLine {
  text: string;
  start: number;
  end: number;
}

export interface Cue {
  /** The line of the file that has its times, from 1. */
  lineNumber: number;
  lines: CueLine[];
}

/** Tags (<i>, <v Ann>, <00:01.000>) and the overrides that SRT borrows from ASS ({\an8}). */
export const CUE_TAG = /<(?:\/?[A-Za-z][^<>\n]{0,200}|\d[\d:.]{4,15})>|\{\\[^{}\n]{0,200}\}/g;
/** What begins one speaker's part of a cue. */
export const DIALOGUE_DASH = /^(?:[-‐–—－](?![-–—\d])|>>|&gt;&gt;)\s*/;

const TIME = String.raw`(?:\d{1,4}:)?\d{1,2}:\d{1,2}(?:[,.:，]\d{1,3})?`;
const TIMING = new RegExp(String.raw`^${TIME}\s{0,9}-{1,3}\s?>\s{0,9}${TIME}`);
/** What was meant for times, but was mistyped or "corrected" by an editor. */
const BROKEN_TIMING = /^\d[\d:,. ]{0,20}-->|^(?:\d{1,2}[:：]){2}\d{1,2}[,.，]\d{3}\P{L}{1,9}\d\d[:：]/u;
const LINE = /([^\r\n]*)(?:\r{1,2}\n|[\r\n]|$)/g;

export function isWebVtt(document: string): boolean {
  return /^\s*WEBVTT/.test(document);
}

/** Cues with no text are included. Errors start with `name`. */
export function readCues(document: string, name: string): Cue[] {
  const isVtt = isWebVtt(document);
  const cues: Cue[] = [];
  let open: Cue | undefined;
  let lineNumber = 0;
  for (const { 1: line, index } of document.matchAll(LINE)) {
    lineNumber++;
    const text = line.trim();
    if (TIMING.test(text)) {
      // People leave out the empty line between cues, so only the times show that a number began the next.
      if (open && /^\d+$/.test(open.lines.at(-1)?.text ?? '')) open.lines.pop();
      cues.push((open = { lineNumber, lines: [] }));
    } else if (BROKEN_TIMING.test(text)) {
      throw new InputError(
        `${name}: line ${lineNumber} has times that cannot be read; write 00:01:02${isVtt ? '.' : ','}500`,
      );
    } else if (text === '') {
      // SRT has nothing but cues, so text after an empty line still belongs to one.
      if (isVtt) open = undefined;
    } else {
      const start = index + line.indexOf(text);
      open?.lines.push({ text, start, end: start + text.length });
    }
  }
  if (cues.length === 0 && !isVtt && document.trim() !== '')
    throw new InputError(
      `${name}: there are no subtitles: no line has times such as 00:00:01,000 --> 00:00:02,000`,
    );
  return cues;
}

/** A line's words, without tags or a dialogue dash. Character references stay as they are written. */
export function spokenText(line: string): string {
  return line.replace(CUE_TAG, '').trim().replace(DIALOGUE_DASH, '');
}
