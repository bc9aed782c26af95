// A cue as a message. A sentence may run over its lines, but never from one speaker to the next.
import { readEscapedText } from './escaped-text.ts';
import {
  asDivider,
  asText,
  cutAt,
  escapeXml,
  pairTags,
  type LooseTag,
  type Message,
  type Part,
} from './message.ts';
import { CUE_TAG, DIALOGUE_DASH, spokenText, type CueLine } from './subtitles.ts';

export interface SpokenLine extends CueLine {
  language: string;
}

/** The reading that ruby text gives is no part of the sentence. */
const TAG_OR_NOTE = new RegExp(String.raw`<rt>[^<]{0,200}</rt>|${CUE_TAG.source}|[♪♫]+`, 'g');
const DIVIDES = /^(?:<\/?(?:v|br)\b|[♪♫])/i;
const ENDS_SPEECH = /(?:[.?!。？！…♪♫)）\]】]["”’」』»]?|[:：])$/;
const ENDS_IN_TITLE = /\b(?:Mrs?|Ms|Dr|St|Prof|Sr|Sra|Srta|Dra)\.$/;
const STARTS_SPEECH = /^(?:[(（[【♪♫]|[A-ZÀ-Ý][A-ZÀ-Ý ]{1,30}:|\p{sc=Han}{1,4}：|[ァ-ー]{1,8}：)/u;
/** The dash of a second speaker on the line of the first. */
const SECOND_DASH = /(?<=[.?!。？！…\p{sc=Han}ぁ-ー])\s{1,9}[-–—－](?!\d)\s?/gu;
/** Tags around a whole line, with no others inside. */
const WRAPPED_LINE = /^((?:<[a-z][^<>]{0,200}>){1,4})[^<>]+((?:<\/[a-z]{1,9}>){1,4})$/i;

export function readCue(lines: readonly SpokenLine[], document: string, isVtt: boolean): Message {
  const [[, open = '', close = ''] = [], ...others] = lines.map(({ text }) => WRAPPED_LINE.exec(text) ?? []);
  // Where each line is in italics by itself, the sentence is in italics, however its words move.
  const isShared = others.every((match) => match[1] === open && match[2] === close);
  const [before, after] = isShared ? [open, close] : ['', ''];
  const items: (Part | LooseTag)[] = [];
  lines.forEach(({ text, start }, at) => {
    if (at > 0) {
      const markup = after + document.slice(lines[at - 1].end, start) + before;
      items.push({ kind: runsOn(lines[at - 1], lines[at]) ? 'wrap' : 'divider', markup });
    }
    const inner = text.slice(before.length, text.length - after.length);
    for (const item of readLine(inner, isVtt ? readEscapedText : asText)) items.push(item);
  });
  return {
    parts: [
      { kind: 'divider', markup: before },
      ...pairTags(items, 'aside'),
      { kind: 'divider', markup: after },
    ],
    escape: isVtt ? escapeXml : (text) => text,
  };
}

function runsOn(line: SpokenLine, next: SpokenLine): boolean {
  const [ending, opening] = [spokenText(line.text), next.text.replace(CUE_TAG, '').trim()];
  if (ENDS_SPEECH.test(ending) && !ENDS_IN_TITLE.test(ending)) return false;
  if (DIALOGUE_DASH.test(opening) || STARTS_SPEECH.test(opening)) return false;
  return line.language === next.language;
}

function readLine(line: string, readText: (text: string) => Part[]): Iterable<Part | LooseTag> {
  const isDialogue = DIALOGUE_DASH.test(line.replace(CUE_TAG, '').trim());
  function* readWords(text: string): Iterable<Part> {
    if (!isDialogue) return yield* readText(text);
    const [dash] = DIALOGUE_DASH.exec(text.trimStart()) ?? [];
    const start = dash ? text.indexOf(dash) + dash.length : 0;
    if (dash) yield { kind: 'divider', markup: text.slice(0, start) };
    yield* cutAt(text.slice(start), SECOND_DASH, asDivider, readText);
  }
  return cutAt<Part | LooseTag>(line, TAG_OR_NOTE, readTag, readWords);
}

function readTag([markup]: RegExpExecArray): Part | LooseTag {
  if (DIVIDES.test(markup)) return { kind: 'divider', markup };
  const [, closes, name] = /^<(\/?)([a-z]+)[^<]*$/i.exec(markup) ?? [];
  return name
    ? { kind: closes ? 'end' : 'start', id: name.toLowerCase(), markup }
    : { kind: 'aside', markup };
}
