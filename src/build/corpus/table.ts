// The one reader of tables: corpora, glossaries and word lists.
import { MAX_LINES_IN_CELL, splitCsvRow } from './csv-rows.ts';
import { readLineBatches } from './lines.ts';
import { countFilled, splitTsvRow, type SplitRow } from './tsv-rows.ts';

export interface Row {
  /** Trimmed and unquoted. At least one is not empty. */
  cells: string[];
  line: number;
}

type Splitter = (lines: readonly string[], at: number) => SplitRow;

/** How many lines at the top of a file decide its delimiter. The first batch of rows has them all. */
const SAMPLED_LINES = 200;
const DELIMITERS = [',', ';', '|', '，'];
/** Excel's way to state a delimiter. */
const STATED_DELIMITER = /^"?sep=(.)"?\s*$/i;
const CSV_NAME = /\.csv(?:\.gz)?$/i;
/** A comma or semicolon inside a sentence. */
const PROSE_MARK = /(?<=\p{sc=Latin})[,;](?= [¿¡\p{sc=Latin}])|(?<=\p{sc=Han})[,;，](?= ?\p{sc=Han})/gu;

/** The rows of a file with tabs, commas or semicolons between its cells, many at a time. Empty rows are left out. */
export async function* readTable(file: string, { encoding }: { encoding?: string }): AsyncIterable<Row[]> {
  let held: string[] = [];
  let firstLine = 1;
  let split: Splitter | undefined;
  /** Leaves lines that the last row might need. */
  const takeRows = (left: number): Row[] => {
    split ??= chooseSplitter(held, file);
    const rows: Row[] = [];
    let at = firstLine === 1 && STATED_DELIMITER.test(held[0] ?? '') ? 1 : 0;
    while (at < held.length - left) {
      const { cells, length } = split(held, at);
      if (cells.some((cell) => cell !== '')) rows.push({ cells, line: firstLine + at });
      at += length;
    }
    held = held.slice(at);
    firstLine += at;
    return rows;
  };
  for await (const lines of readLineBatches(file, { encoding })) {
    held = held.concat(lines);
    if (held.length < SAMPLED_LINES + MAX_LINES_IN_CELL) continue;
    const rows = takeRows(MAX_LINES_IN_CELL);
    if (rows.length > 0) yield rows;
  }
  yield takeRows(0);
}

function chooseSplitter(lines: readonly string[], file: string): Splitter {
  const sample = lines.slice(0, SAMPLED_LINES).filter((line) => /^(?!#)\s*\S/.test(line));
  const stated = STATED_DELIMITER.exec(lines[0] ?? '')?.[1];
  const delimiter = stated ?? chooseDelimiter(sample, CSV_NAME.test(file));
  if (delimiter !== '\t') return (all, at) => splitCsvRow(all, at, delimiter);
  const widths = sample.map((line) => countFilled(line.split('\t')));
  const width = Math.max(2, commonest(widths), widths[0] ?? 0);
  return (all, at) => splitTsvRow(all, at, width);
}

/** Tabs if many rows have them, else the mark that cuts the most rows into the same number of cells. */
function chooseDelimiter(sample: readonly string[], isCsv: boolean): string {
  if (sample.filter((line) => line.includes('\t')).length >= sample.length / 2) return '\t';
  const candidates = DELIMITERS.map((delimiter) => {
    const widths: number[] = [];
    for (let at = 0; at < sample.length;) {
      const { cells, length } = splitCsvRow(sample, at, delimiter);
      widths.push(cells.length);
      at += length;
    }
    const width = commonest(widths.filter((count) => count > 1));
    const regularity = widths.filter((count) => count === width).length / widths.length;
    const cuts = sample.filter((line) => line.replace(PROSE_MARK, '').includes(delimiter)).length;
    return { delimiter, regularity, cuts };
  });
  // A README beside the tables has commas too.
  const likely = candidates.filter(({ cuts }) => isCsv || cuts > sample.length / 2);
  return likely.sort((a, b) => b.regularity - a.regularity || b.cuts - a.cuts).at(0)?.delimiter ?? '\t';
}

/** The first of them in a tie, and 0 if there are none. */
export function commonest(numbers: readonly number[]): number {
  const groups = Array.from(Map.groupBy(numbers, (number) => number).values());
  return groups.sort((a, b) => b.length - a.length)[0]?.[0] ?? 0;
}
