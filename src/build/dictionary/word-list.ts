// Users' word lists: tables of any width, in which the two languages' columns are found by header, script or language.
import { InputError } from '../../core/errors.ts';
import { detectLanguage } from '../../core/lang/detect.ts';
import { getLanguage } from '../../core/lang/index.ts';
import { findHeader, orderByScript, tellingScript, type PairFormat } from '../corpus/columns.ts';
import { kindOfFile } from '../corpus/file-kinds.ts';
import { findFault } from '../corpus/read-pairs.ts';
import type { SkipReport } from '../corpus/skip-report.ts';
import { readTable, type Row } from '../corpus/table.ts';

export interface WordPair {
  source: string;
  target: string;
  /** From a column of counts after the two languages', or else 1. */
  frequency: number;
}

type Direction = Pick<PairFormat, 'from' | 'to' | 'encoding'>;
type ColumnPair = [source: number, target: number];

const SAMPLED_ROWS = 200;
const LONGEST_CELL = 200;
const MOST_COLUMNS = 32;
const LETTER = /\p{L}/u;
const NUMBER = /^\d+(?:\.\d+)?$/;
const NOTE = /[(（][^()（）]*[)）]/g;
/** Between a cell's several translations. A comma or a bare slash may be part of an English one. */
const SEPARATOR = /[;；|、\n]| \/ |(?<=[\p{sc=Han}ぁ-ー])[,，/](?=\s*[\p{sc=Han}ぁ-ー])/u;

/** The pairs of a TSV or CSV file, plain or gzipped, in its order. Rows that have none are added to `skipped`. */
export async function readWordList(
  file: string,
  direction: Direction,
  skipped: SkipReport,
): Promise<WordPair[]> {
  const table = await readWholeTable(file, direction);
  const header = findHeader(table, direction);
  const rows = table.filter(({ line }) => line > (header?.line ?? 0));
  const sample = rows.slice(0, SAMPLED_ROWS).map(({ cells }) => cells);
  const columns =
    chooseColumns(sample, direction, header && [header.source, header.target]) ??
    (await detectColumns(sample, direction));
  if (!columns || rows.length === 0) {
    const wanted = `a column of ${direction.from} and one of ${direction.to}, between tabs or commas`;
    throw new InputError(
      `no dictionary entries in ${file}: ${rows.length > 0 ? `it needs ${wanted}` : 'it is empty'}`,
    );
  }
  const counts = listColumns(sample).find(
    (column) =>
      column > Math.max(...columns) && isMostly(sample, (cells) => NUMBER.test(cells[column] ?? '')),
  );
  const pairs = rows.flatMap(({ cells, line }) => {
    const [source, target] = columns.map((column) => cells[column] ?? '');
    const fault = findFault(source, target, direction, LONGEST_CELL);
    if (fault) skipped.add(`a dictionary row with ${fault}`, file, line);
    if (fault) return [];
    const frequency = counts === undefined ? 1 : Number(cells[counts]) || 1;
    return splitCell(source).flatMap((word) =>
      splitCell(target).map((translation) => ({ source: word, target: translation, frequency })),
    );
  });
  if (pairs.length === 0) throw new InputError(`no dictionary entries in ${file}: no row has both languages`);
  return pairs;
}

/** Without its # comments. */
async function readWholeTable(file: string, { encoding }: Direction): Promise<Row[]> {
  if (kindOfFile(file) !== 'table')
    throw new InputError(`${file} is no table; save the word list as TSV or CSV`);
  return (await Array.fromAsync(readTable(file, { encoding })))
    .flat()
    .filter(({ cells }) => !cells[0].startsWith('#'))
    .map(({ cells, line }) => ({ cells: cells.slice(0, MOST_COLUMNS), line }));
}

function chooseColumns(sample: string[][], direction: Direction, named?: ColumnPair): ColumnPair | undefined {
  const pairs = named ? [named, named.toReversed() as ColumnPair] : listPairs(listFilled(sample));
  const inOrder = pairs.filter(([a, b]) =>
    isMostly(sample, (cells) => orderByScript(cells[a] ?? '', cells[b] ?? '', direction) > 0),
  );
  // Lists also have columns of pinyin, and of parts of speech, which repeat themselves.
  const variety = (column: number): number => new Set(sample.map((cells) => cells[column])).size;
  const most = Math.max(...inOrder.flat().map(variety));
  const isPlain = ([a, b]: ColumnPair): boolean =>
    Math.min(variety(a), variety(b)) > most / 2 &&
    !isMostly(
      sample,
      (cells) =>
        isReading(cells[a] ?? '', cells[b] ?? '', direction.from) ||
        isReading(cells[b] ?? '', cells[a] ?? '', direction.to),
    );
  return inOrder.find(isPlain) ?? inOrder.at(0) ?? named;
}

/** For languages whose words often have one script. The first two columns are from, to, unless they read the other way. */
async function detectColumns(sample: string[][], direction: Direction): Promise<ColumnPair | undefined> {
  const columns = listFilled(sample).slice(0, 2);
  if (columns.length < 2 || tellingScript(direction)?.isAmongHan === false) return undefined;
  const [first, second] = await Promise.all(
    columns.map((column) => detectLanguage(sample.map((cells) => cells[column] ?? '').join(' '))),
  );
  const leaning = ({ language, confidence }: typeof first): number =>
    confidence * (Number(language === direction.from) - Number(language === direction.to));
  return leaning(first) >= leaning(second) ? [columns[0], columns[1]] : [columns[1], columns[0]];
}

function isReading(word: string, cell: string, language: string): boolean {
  const letters = (text: string): string =>
    text
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z]/g, '');
  const reading = getLanguage(language).romanise(word);
  return reading !== undefined && letters(reading) === letters(cell);
}

function splitCell(cell: string): string[] {
  return cell
    .replace(NOTE, ' ')
    .split(SEPARATOR)
    .map((part) => part.replace(/\s+/g, ' ').trim())
    .filter((part) => part !== '');
}

function listColumns(sample: readonly string[][]): number[] {
  return Array.from({ length: Math.max(0, ...sample.map((cells) => cells.length)) }, (_, column) => column);
}

function listFilled(sample: readonly string[][]): number[] {
  return listColumns(sample).filter((column) =>
    isMostly(sample, (cells) => LETTER.test(cells[column] ?? '')),
  );
}

function listPairs(columns: readonly number[]): ColumnPair[] {
  return columns.flatMap((a) => columns.filter((b) => b !== a).map((b): ColumnPair => [a, b]));
}

function isMostly(sample: readonly string[][], test: (cells: string[]) => boolean): boolean {
  return sample.filter(test).length >= sample.length / 2;
}
