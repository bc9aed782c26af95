// Bilingual SRT and WebVTT: each cue has lines in both languages, and only their scripts tell which is which.
import { readCues, spokenText, isWebVtt } from '../../../core/documents/subtitles.ts';
import { tellingScript, type PairFormat } from '../columns.ts';
import { readText } from '../lines.ts';
import { faulty, type Entry } from './entry.ts';

const ONE_LANGUAGE = 'subtitles in one language only';
const SAME_SCRIPT = 'subtitles, whose languages are told apart only if one is Chinese or Japanese';
const HAN = /\p{sc=Han}/u;
/** Chinese and Japanese have no space where a line was wrapped. */
const UNSPACED_BREAK = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF])\n(?=[\u3000-\u9FFF\uFF00-\uFFEF])/g;
const REFERENCES: Record<string, string> = { amp: '&', lt: '<', gt: '>', nbsp: '\u00A0', lrm: '', rlm: '' };
/** Where fewer cues have both scripts, the other script is only that of a name or a loan word. */
const BILINGUAL_SHARE = 0.5;

export async function* readSubtitleEntries(file: string, format: PairFormat): AsyncIterable<Entry[]> {
  const document = (await Array.fromAsync(readText(file, { encoding: format.encoding }))).join('');
  const cues = readCues(document, file);
  const telling = tellingScript(format);
  if (!telling) return yield cues.map(({ lineNumber }) => faulty(SAME_SCRIPT, lineNumber));
  const isVtt = isWebVtt(document);
  const texts = cues.map(({ lines }) =>
    lines.map(({ text }) => plainText(text, isVtt)).filter((text) => text !== ''),
  );
  const isMarked = (text: string): boolean => telling.script.test(text);
  // Japanese without kana would pass for Chinese, and a line of Latin letters for either.
  const isOther = (text: string): boolean => !isMarked(text) && HAN.test(text) === telling.isAmongHan;
  const bilingual = texts.filter((lines) => lines.some(isMarked) && lines.some(isOther));
  const isAbove = bilingual.filter((lines) => isMarked(lines[0])).length >= bilingual.length / 2;
  yield cues.map(({ lineNumber: line }, index) => {
    const lines = texts[index];
    // A line with no telling script, such as a name, belongs with the language on its side of the cue.
    const cut = isAbove ? lines.findLastIndex(isMarked) + 1 : lines.findIndex(isMarked);
    if (bilingual.length <= BILINGUAL_SHARE * cues.length || cut <= 0 || cut === lines.length)
      return faulty(ONE_LANGUAGE, line);
    const [source, target] = [lines.slice(0, cut), lines.slice(cut)].map((part) =>
      part.join('\n').replace(UNSPACED_BREAK, '').replaceAll('\n', ' '),
    );
    return isAbove === telling.isSource ? { source, target, line } : { source: target, target: source, line };
  });
}

function plainText(line: string, isVtt: boolean): string {
  const text = spokenText(line);
  return isVtt ? text.replace(/&(amp|lt|gt|nbsp|lrm|rlm);/g, (_, name: string) => REFERENCES[name]) : text;
}
