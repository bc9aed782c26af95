// Translates the cues of SRT and WebVTT, each by itself, so that its words stay with its times.
import { parseLanguageCode } from '../lang/codes.ts';
import { detectLanguage, NO_LANGUAGE } from '../lang/detect.ts';
import { applyEdits } from '../text/edits.ts';
import { readCue, type SpokenLine } from './cue-message.ts';
import { lineEndOf, type DocumentJob, type TranslatedDocument } from './document.ts';
import { isWebVtt, readCues, spokenText, type CueLine } from './subtitles.ts';
import { translateMessages } from './translate-messages.ts';

export async function translateSubtitles(document: string, job: DocumentJob): Promise<TranslatedDocument> {
  const [source, target] = [job.from, job.to].map((code) => parseLanguageCode(code ?? '')?.language);
  const likely = source && target ? [source, target] : undefined;
  const cues: SpokenLine[][] = [];
  for (const { lines } of readCues(document, job.name))
    if (lines.length > 0) cues.push(await Promise.all(lines.map((line) => withLanguage(line, likely))));
  // For each line of a cue that has words, whether they are in the target language.
  const sides = cues.map((lines) =>
    lines
      .filter(({ language }) => language !== NO_LANGUAGE)
      .map(({ language }) => language === target && source !== target),
  );
  const pairs = sides.filter((side) => side.includes(true) && side.includes(false));
  // A name or a title on a line of its own does not make a file bilingual.
  const isBilingual = 2 * pairs.length > cues.length;
  const comesFirst = isBilingual && 2 * pairs.filter(([first]) => first).length > pairs.length;

  const wanted = cues.filter((_, at) => !isBilingual || !sides[at].includes(true));
  const isVtt = isWebVtt(document);
  const translations = await translateMessages(
    wanted.map((lines) => readCue(lines, document, isVtt)),
    job.translate,
  );
  const lineEnd = lineEndOf(document);
  const edits = wanted.flatMap((lines, at) => {
    const [{ start }, { end }] = [lines[0], lines.at(-1)!];
    const [original, text] = [document.slice(start, end), translations[at]];
    if (text === original || text.trim() === '') return [];
    if (!isBilingual && !job.bilingual) return { start, end, text };
    return { start, end, text: (comesFirst ? [text, original] : [original, text]).join(lineEnd) };
  });
  return { text: applyEdits(document, edits), translated: edits.length, kept: cues.length - edits.length };
}

async function withLanguage(line: CueLine, likely?: string[]): Promise<SpokenLine> {
  return { ...line, language: (await detectLanguage(spokenText(line.text), 'text', likely)).language };
}
