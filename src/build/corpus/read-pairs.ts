import { InputError } from '../../core/errors.ts';
import { type Layout, orderByHeader, orderByScript, type PairFormat, parseColumns } from './columns.ts';
import type { SkipReport } from './skip-report.ts';
import { countFilled, readRows, type Row } from './tsv-rows.ts';

export type { PairFormat } from './columns.ts';
export { listCorpusFiles } from './corpus-files.ts';
export { SkipReport } from './skip-report.ts';

export interface Pair {
  source: string;
  target: string;
  file: string;
  line: number;
}

const MAX_CHARACTERS = 2000;
/** How many rows at the top of a file decide its column order. */
const OPENING_ROWS = 200;
const OTHER_FORMAT = /\.(csv|tmx|xml|xlf|xliff|pot?|jsonl?|srt|vtt|xlsx?|ods|docx?|zip)(?:\.gz)?$/i;

/** The pairs of TSV files, plain or gzipped. Lines that cannot be used are added to `skipped`. */
export async function* readPairs(
  files: readonly string[],
  format: PairFormat,
  skipped: SkipReport,
): AsyncIterable<Pair> {
  const stated = parseColumns(format);
  let usable = false;
  let lastRow: Row | undefined;
  for (const file of files) {
    const extension = OTHER_FORMAT.exec(file)?.[1].toUpperCase();
    if (extension) throw new InputError(`${file}: ${extension} is not supported; save it as TSV`);
    const rows = readRows(file, stated.width)[Symbol.asyncIterator]();
    try {
      const opening = await take(rows, OPENING_ROWS);
      const { layout, headerLine } = readOpening(opening, stated, format, file);
      for (let batch = opening; batch.length > 0; batch = await take(rows, OPENING_ROWS)) {
        for (const { cells, line } of batch) {
          const fault = line <= headerLine ? 'header or title' : findFault(cells, layout, format);
          if (fault) skipped.add(fault, file, line);
          else yield { source: cells[layout.source], target: cells[layout.target], file, line };
          usable ||= !fault;
        }
        lastRow = batch.at(-1);
      }
    } finally {
      await rows.return?.();
    }
  }
  if (!usable) {
    const where = files.length === 1 ? files[0] : `${files.length} files`;
    throw new InputError(`no usable pairs in ${where}: ${guessCause(lastRow, stated, skipped)}`);
  }
}

async function take(rows: AsyncIterator<Row>, count: number): Promise<Row[]> {
  const taken: Row[] = [];
  while (taken.length < count) {
    const next = await rows.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}

/** Finds a file's header and true column order. Only an order that the user did not state is corrected. */
function readOpening(
  rows: readonly Row[],
  stated: Layout,
  format: PairFormat,
  file: string,
): { layout: Layout; headerLine: number } {
  const order = (judge: typeof orderByScript, { cells }: Row): number =>
    judge(cells[stated.source] ?? '', cells[stated.target] ?? '', format);
  const complete = rows.filter(({ cells }) => cells[stated.source] && cells[stated.target]);
  const headerOrder = complete.length > 0 ? order(orderByHeader, complete[0]) : 0;
  const headerLine = headerOrder === 0 ? 0 : complete[0].line;
  const votes = complete.reduce(
    (sum, row) => sum + (row.line > headerLine ? order(orderByScript, row) : 0),
    0,
  );
  if ((votes || headerOrder) >= 0) return { layout: stated, headerLine };
  if (format.columns !== undefined) {
    const columns = format.columns.split(',').with(stated.source, format.to).with(stated.target, format.from);
    throw new InputError(`${file} has its languages the other way round; use --columns ${columns.join(',')}`);
  }
  return { layout: { ...stated, source: stated.target, target: stated.source }, headerLine };
}

function findFault(cells: readonly string[], layout: Layout, format: PairFormat): string | undefined {
  const [source, target] = [cells[layout.source], cells[layout.target]];
  if (source === undefined || target === undefined || countFilled(cells) > layout.width) {
    return 'wrong number of columns';
  }
  if (source === '' || target === '') return 'an empty side';
  if (Math.max(source.length, target.length) > MAX_CHARACTERS) return 'over 2,000 characters';
  return orderByScript(source, target, format) < 0 ? 'languages the other way round' : undefined;
}

function guessCause(row: Row | undefined, layout: Layout, skipped: SkipReport): string {
  if (!row) return 'there is no text';
  const width = countFilled(row.cells);
  if (row.cells.length === 1) return `line ${row.line} has no tab; separate the two languages with a tab`;
  if (width > layout.width) {
    return `line ${row.line} has ${width} columns, not ${layout.width}; name them all with --columns`;
  }
  return skipped.describe()[0];
}
