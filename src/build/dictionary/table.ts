import { InputError } from '../../core/errors.ts';
import { readLines } from '../corpus/lines.ts';
import type { Row } from '../corpus/tsv-rows.ts';

/** In order of preference: a table with tabs may have commas in every row. */
const DELIMITERS = ['\t', ',', ';', '，'];
const SAMPLED_LINES = 200;
const MOST_COLUMNS = 32;
const OTHER_FORMAT = /\.(xlsx?|ods|numbers|docx?|tbx|tmx|xml|jsonl?|zip)(?:\.gz)?$/i;

/** The rows of a file with tabs, commas or semicolons between its cells. Empty rows and # comments are left out. */
export async function readTable(file: string): Promise<Row[]> {
  const extension = OTHER_FORMAT.exec(file)?.[1].toUpperCase();
  if (extension) throw new InputError(`${file}: ${extension} is not supported; save it as TSV or CSV`);
  const lines = await Array.fromAsync(readLines(file));
  const isContent = (line: string): boolean => /^(?!#|sep=.$)\s*\S/.test(line);
  const sample = lines.filter(isContent).slice(0, SAMPLED_LINES);
  const counts = DELIMITERS.map(
    (mark) => sample.filter((line) => line.replace(/"[^"]*"/g, '').includes(mark)).length,
  );
  const delimiter = counts[0] >= sample.length / 2 ? '\t' : DELIMITERS[counts.indexOf(Math.max(...counts))];

  // A quoted cell may hold delimiters, doubled quotes and line breaks. A quote that does not wrap a cell is text.
  const cell = new RegExp(` *(?:"((?:[^"]|""){0,2000})" *|([^${delimiter}\\n]*))(${delimiter}|\\n)`, 'gy');
  const rows: Row[] = [];
  let row: Row = { cells: [], line: 1 };
  let line = 1;
  const text = `${lines.map((content) => (isContent(content) ? content.trimEnd() : '')).join('\n')}\n`;
  for (const [whole, quoted, plain, end] of text.matchAll(cell)) {
    if (row.cells.length < MOST_COLUMNS)
      row.cells.push((plain ?? quoted.replaceAll('""', '"').replaceAll('\n', ';')).trim());
    line += whole.split('\n').length - 1;
    if (end !== '\n') continue;
    if (row.cells.some(Boolean)) rows.push(row);
    row = { cells: [], line };
  }
  return rows;
}
