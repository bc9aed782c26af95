// TSV has two dialects: plain, where a quote is just a character, and the spreadsheet's, where a cell
// may be wrapped in quotes and its own quotes doubled. No file says which it is, so each row is judged.
import { readLines } from './lines.ts';

export interface Row {
  /** Trimmed and unquoted. At least one is not empty. */
  cells: string[];
  line: number;
}

const MAX_LINES_IN_ROW = 20;
const QUOTATION_MARK = /["“”„«»「」『』]/;

/** The rows of a table with `width` columns. Empty rows are left out. */
export async function* readRows(file: string, width: number): AsyncIterable<Row> {
  // Lines that may be one row with line breaks in a quoted cell, or may just have an unclosed quote.
  const held: string[] = [];
  let line = 1;
  function* takeRows(atEnd: boolean): Iterable<Row> {
    while (held.length > 0) {
      const length = measureRow(held, width);
      if (length === undefined && !atEnd) return;
      const cells = splitCells(held.splice(0, length ?? 1).join(' '));
      if (cells.some((cell) => cell !== '')) yield { cells, line };
      line += length ?? 1;
    }
  }
  for await (const text of readLines(file)) {
    held.push(text);
    for (const row of takeRows(false)) yield row;
  }
  yield* takeRows(true);
}

/** The number of cells, not counting empty ones at the end. */
export function countFilled(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** How many of the lines make up the first row, or undefined if that depends on the next line. */
function measureRow(lines: readonly string[], width: number): number | undefined {
  if (!lines[0].includes('"')) return 1;
  for (let length = 1; length <= lines.length; length++) {
    const cells = lines.slice(0, length).join('\n').split('\t');
    const last = cells[cells.length - 1];
    const isOpen = last.startsWith('"') && hasOnlyDoubledQuotes(last.slice(1));
    const closed = isOpen ? cells.slice(0, -1) : cells;
    if (countFilled(cells) > width || closed.some((cell) => cell.includes('\n') && !isWrapped(cell)))
      return 1;
    if (!isOpen) return length;
  }
  return lines.length < MAX_LINES_IN_ROW ? undefined : 1;
}

function splitCells(text: string): string[] {
  const cells = text.split('\t').map((cell) => cell.trim());
  if (!cells.some(isWrapped)) return cells;
  // In `“你好。” <tab> "Hello."` the quotes are the sentence's own, as its translation shows.
  const isSpeech = cells.some((cell) => !isWrapped(cell) && QUOTATION_MARK.test(cell));
  return cells.map((cell) => {
    if (!isWrapped(cell) || (isSpeech && !cell.includes('""'))) return cell;
    return cell.slice(1, -1).replaceAll('""', '"').trim();
  });
}

function isWrapped(cell: string): boolean {
  return cell.length > 1 && cell[0] === '"' && cell.endsWith('"') && hasOnlyDoubledQuotes(cell.slice(1, -1));
}

function hasOnlyDoubledQuotes(text: string): boolean {
  return !text.replaceAll('""', '').includes('"');
}
