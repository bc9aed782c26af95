import { getLanguage } from '../../core/lang/index.ts';
import { packObject } from '../../core/model/object.ts';
import { Random } from '../../core/random.ts';
import {
  boundaryFeatures,
  COMMA,
  EXCLAMATION,
  lineFeatures,
  MARK_COUNT,
  markFeatures,
  passMark,
  QUESTION,
  STOP,
} from '../../core/source/punctuation-features.ts';
import { PUNCTUATOR_KIND, takesMark, type PunctuatorFields } from '../../core/source/punctuator.ts';
import { WordRun } from '../../core/source/word-run.ts';
import type { Analyser } from '../../core/syntax/analyser.ts';
import type { Piece } from '../../core/text/pieces.ts';
import { endsClause, isMark, isOpeningMark } from '../../core/text/sentences.ts';
import { loadAnalyser } from '../analysers.ts';
import { piecesOf, sampleLines, type Corpus, type CorpusSide } from '../corpus/corpus.ts';
import { Examples } from './examples.ts';
import { listFragments } from './fragments.ts';

/** A line without its marks, and the mark that followed each piece. */
interface Stripped {
  pieces: Piece[];
  marks: (number | undefined)[];
}

const FEWEST_SENTENCES = 500;
const LONGEST_LINE = 60;
/** Where there are more labels than this for each sentence, input without marks is taken to be meant so. */
const MOST_LABELS_PER_SENTENCE = 0.5;
/** How often a line runs on into another, as in a chat message. */
const RUN_ON_CHANCE = 0.25;
/** Most boundaries have no mark, and a sample of those teaches as much. */
const PLAIN_BOUNDARY_SHARE = 0.3;

/** Undefined if the corpus has too few sentences to learn from, or is mostly labels. */
export function trainPunctuator(corpus: Corpus, side: CorpusSide): Uint8Array | undefined {
  const random = new Random(1);
  const sentences: Stripped[] = [];
  const labels: Piece[][] = [];
  const fragments: Piece[][] = [];
  for (const line of sampleLines(corpus)) {
    const pieces = piecesOf(side, corpus.lineStarts[line], corpus.lineStarts[line + 1]).filter(
      ({ word }) => !isOpeningMark(word),
    );
    if (pieces.length > LONGEST_LINE) continue;
    const stripped = strip(pieces);
    if ((stripped.marks.at(-1) ?? COMMA) !== COMMA) {
      sentences.push(stripped);
      // A fragment as long as its sentence is a wrong parse.
      const cut = listFragments(side, corpus.lineStarts[line]).filter(
        ({ length }) => length < stripped.pieces.length,
      );
      if (cut.length > 0) fragments.push(cut[random.below(cut.length)]);
    } else if (stripped.pieces.length === pieces.length && !isCareless(corpus, line)) {
      labels.push(pieces);
    }
  }
  if (sentences.length < FEWEST_SENTENCES || labels.length > MOST_LABELS_PER_SENTENCE * sentences.length) {
    return undefined;
  }

  const analyser = loadAnalyser(side.language);
  const lines = new Examples(2);
  for (const { pieces } of sentences) lines.add(lineFeatures(new WordRun(pieces, analyser)), 1);
  for (const pieces of [...labels, ...fragments]) lines.add(lineFeatures(new WordRun(pieces, analyser)), 0);
  const fields: PunctuatorFields = {
    marks: [',', side.vocabulary.find((word) => word === '.' || word === '。') ?? '.', '?', '!'],
    lines: lines.train(15),
    ...trainMarks(runTogether(sentences, random), analyser, random),
  };
  return packObject(PUNCTUATOR_KIND, fields);
}

function strip(line: readonly Piece[]): Stripped {
  const stripped: Stripped = { pieces: [], marks: [] };
  for (const piece of line) {
    const { word } = piece;
    if (!isMark(word)) {
      stripped.pieces.push(piece);
      stripped.marks.push(undefined);
    } else if (stripped.pieces.length > 0) {
      const mark = endsClause(word)
        ? COMMA
        : word.includes('?')
          ? QUESTION
          : word.includes('!')
            ? EXCLAMATION
            : STOP;
      stripped.marks[stripped.pieces.length - 1] = mark;
    }
  }
  return stripped;
}

/** Whoever left the capitals out left the marks out too, so the line is no evidence of a label. */
function isCareless({ sides }: Corpus, line: number): boolean {
  return sides.some(({ language, lines }) => getLanguage(language).cased && !/\p{Lu}/u.test(lines[line]));
}

function runTogether(sentences: Stripped[], random: Random): Stripped[] {
  random.shuffle(sentences);
  const messages: Stripped[] = [];
  for (const { pieces, marks } of sentences) {
    if (messages.length === 0 || random.next() > RUN_ON_CHANCE) messages.push({ pieces: [], marks: [] });
    messages.at(-1)!.pieces.push(...pieces);
    messages.at(-1)!.marks.push(...marks);
  }
  return messages;
}

function trainMarks(
  messages: readonly Stripped[],
  analyser: Analyser,
  random: Random,
): Pick<PunctuatorFields, 'boundaries' | 'choices'> {
  const boundaries = new Examples(2);
  const choices = new Examples(MARK_COUNT);
  for (const { pieces, marks } of messages) {
    const run = new WordRun(pieces, analyser);
    const place = { sentenceStart: 0, clauseStart: 0, next: 0 };
    for (const mark of marks) {
      const next = ++place.next;
      const isOpen = next < pieces.length && takesMark(pieces[next - 1], pieces[next]);
      if (isOpen && (mark !== undefined || random.next() < PLAIN_BOUNDARY_SHARE)) {
        boundaries.add(boundaryFeatures(run, place), Number(mark !== undefined));
      }
      if (mark === undefined) continue;
      choices.add(markFeatures(run, place), mark);
      passMark(place, mark);
    }
  }
  return { boundaries: boundaries.train(17), choices: choices.train(16) };
}
