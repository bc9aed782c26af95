// Which column holds which language: as stated, and as a header or the script shows.
import { InputError } from '../../core/errors.ts';
import { findLanguage } from '../../core/lang/index.ts';
import { orderBySpelling } from '../../core/lang/spelling.ts';
import { chooseByLabels, readLabel } from './labels.ts';
import { languageOf, pickLanguages, type Direction } from './languages.ts';
import { commonest, type Row } from './table.ts';
import { countFilled } from './tsv-rows.ts';

export interface PairFormat extends Direction {
  /** The table's columns in order, such as "en,zh" or "id,zh,en". The default is what its header says, or from,to. */
  columns?: string;
  /** Of files that have no byte-order mark. The default is what a file declares, or UTF-8. */
  encoding?: string;
}

export interface Layout {
  width: number;
  source: number;
  target: number;
  /** Of the header, or 0. */
  line: number;
}

const HAN_OR_KANA = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
const LETTER = /\p{L}/u;
/** A title and notes may stand above the header. */
const HEADER_ROWS = 10;
const MOST_LABELS = 200;

interface TellingScript {
  /** What only one of the two languages is written in. */
  script: RegExp;
  /** Whether that is the source language. */
  isSource: boolean;
  /** Whether both languages have Chinese characters. */
  isAmongHan: boolean;
}

export function tellingScript({ from, to }: Direction): TellingScript | undefined {
  const [source, target] = [languageOf(from), languageOf(to)];
  const usesHan = (code: string | undefined): boolean => code === 'zh' || code === 'ja';
  if (source === target || (!usesHan(source) && !usesHan(target))) return undefined;
  return usesHan(source) && usesHan(target)
    ? { script: KANA, isSource: source === 'ja', isAmongHan: true }
    : { script: HAN_OR_KANA, isSource: usesHan(source), isAmongHan: false };
}

/** 1 if the scripts, or the spelling within one script, show that the texts are in the direction's order, -1 if the reverse, else 0. */
export function orderByScript(source: string, target: string, direction: Direction): number {
  const telling = tellingScript(direction);
  const order = telling ? Number(telling.script.test(source)) - Number(telling.script.test(target)) : 0;
  if (order !== 0) return telling!.isSource ? order : -order;
  const [from, to] = [direction.from, direction.to].map((code) => findLanguage(languageOf(code)));
  return from && to ? orderBySpelling([source, target], [from.signs, to.signs]) : 0;
}

/** The sum of `orderByScript`. */
export function voteByScript(
  pairs: readonly { source: string; target: string }[],
  direction: Direction,
): number {
  return pairs.reduce((sum, { source, target }) => sum + orderByScript(source, target, direction), 0);
}

export function parseColumns({ from, to, columns }: PairFormat): Layout {
  if (from === to) throw new InputError(`--from and --to are both ${from}; name two languages`);
  const names = columns?.split(',') ?? [from, to];
  const labelled = names.map((name) => (columns && readLabel(name, { from, to })?.language) ?? name);
  const { source, target } = pickLanguages(Array.from(names.keys()), (column) => labelled[column], {
    from,
    to,
  });
  const isOnce = (column: number): boolean => labelled.lastIndexOf(labelled[column]) === column;
  if (source !== undefined && target !== undefined && isOnce(source) && isOnce(target))
    return { width: names.length, source, target, line: 0 };
  throw new InputError(
    columns === undefined
      ? `--from ${from} and --to ${to} must be codes of two languages, such as zh and en`
      : `--columns ${columns} must name ${from} and ${to} once each, as in ${to},${from}`,
  );
}

/** The first row that labels a column for each language, unless pairs stand above it. */
export function findHeader(rows: readonly Row[], direction: Direction): Layout | undefined {
  for (const { cells, line } of listHeaderRows(rows, direction)) {
    const columns = chooseByLabels(
      cells.map((cell) => readLabel(cell, direction)),
      direction,
    );
    if (columns) return { ...columns, width: cells.length, line };
  }
  return undefined;
}

/** A row of labels among the pairs ("Name", "Source") is a pair itself, so the search ends at the second full row. */
function listHeaderRows(rows: readonly Row[], direction: Direction): Row[] {
  const candidates = rows.slice(0, HEADER_ROWS).filter(({ cells }) => cells.filter(Boolean).length > 1);
  const width = commonest(rows.slice(0, 2 * HEADER_ROWS).map(({ cells }) => cells.length));
  const firstPair = candidates.findIndex(
    ({ cells }) =>
      cells.length === width && cells.every(Boolean) && orderByScript(cells[0], cells[1], direction) !== 0,
  );
  return candidates
    .slice(0, firstPair < 0 ? undefined : firstPair + 1)
    .map(({ cells, line }) => ({ cells: cells.slice(0, MOST_LABELS), line }));
}

/** Finds a table's header and true columns from its first rows. Only an order that the user did not state is corrected. */
export function findLayout(rows: readonly Row[], format: PairFormat, file: string): Layout {
  const header = findHeader(rows, format);
  const body = rows.filter(({ line }) => line > (header?.line ?? 0));
  if (format.columns === undefined && !header) refuseOtherLanguages(rows, format, file);
  const layout =
    format.columns === undefined
      ? (header ?? findTextColumns(body))
      : { ...parseColumns(format), line: header?.line ?? 0 };
  const { source, target } = layout;
  const votes = voteByScript(
    body.map(({ cells }) => ({ source: cells[source] ?? '', target: cells[target] ?? '' })),
    format,
  );
  if (format.columns === undefined) return votes < 0 ? { ...layout, source: target, target: source } : layout;

  const isNamed = (column: number): boolean => {
    const cell = rows.find(({ line }) => line === header?.line)?.cells[column];
    return readLabel(cell ?? '', format)?.language !== undefined;
  };
  const isNamedInReverse = header?.source === target && header.target === source && isNamed(source);
  if (votes > 0 || (votes === 0 && !isNamedInReverse)) return layout;
  const columns = format.columns.split(',').with(source, format.to).with(target, format.from);
  throw new InputError(`${file} has its languages the other way round; use --columns ${columns.join(',')}`);
}

/** The first two columns, not counting any of ids, scores or nothing. */
function findTextColumns(rows: readonly Row[]): Layout {
  const width = Math.min(MOST_LABELS, commonest(rows.map(({ cells }) => countFilled(cells))));
  const texts = Array.from({ length: width }, (_, column) => column).filter(
    (column) => rows.filter(({ cells }) => LETTER.test(cells[column] ?? '')).length > rows.length / 4,
  );
  if (texts.length < 2) return { width: 2, source: 0, target: 1, line: 0 };
  // With a third column of text there is no telling, so such rows are too wide.
  return { width: texts[2] ?? width, source: texts[0], target: texts[1], line: 0 };
}

function refuseOtherLanguages(rows: readonly Row[], direction: Direction, file: string): void {
  const cells = listHeaderRows(rows, direction).at(0)?.cells ?? [];
  const codes = cells.flatMap((cell) => readLabel(cell, direction)?.language ?? []);
  if (new Set(codes).size < 2) return;
  const wanted = `${direction.from} and ${direction.to}`;
  throw new InputError(
    `${file} has columns of ${codes.join(', ')}, not of ${wanted}; check --from and --to, or use --columns`,
  );
}
