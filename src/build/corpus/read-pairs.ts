import { InputError } from '../../core/errors.ts';
import { orderByScript, type PairFormat } from './columns.ts';
import { FAULT_OF_PROGRESS, HEADER, NOT_TO_TRANSLATE, STILL_NEW } from './formats/entry.ts';
import { readEntries, type Batch } from './formats/index.ts';
import type { SkipReport } from './skip-report.ts';
import { countFilled } from './tsv-rows.ts';

export type { PairFormat } from './columns.ts';
export { listCorpusFiles, listPairFiles } from './corpus-files.ts';
export { SkipReport } from './skip-report.ts';

/** Its texts are trimmed. Those of a memory or a catalogue may have line breaks, as they are stored. */
export interface Pair {
  source: string;
  target: string;
  file: string;
  line: number;
  isReversed?: true;
}

/** The files were understood, but none of their translations is finished. */
export class NothingTranslatedError extends InputError {}

export const MAX_CHARACTERS = 2000;
const UNFINISHED = new Set([
  FAULT_OF_PROGRESS.untranslated,
  FAULT_OF_PROGRESS.fuzzy,
  STILL_NEW,
  NOT_TO_TRANSLATE,
]);

/** The pairs of files that `listPairFiles` gave. Rows and units that cannot be used are added to `skipped`. */
export async function* readPairs(
  files: readonly string[],
  format: PairFormat,
  skipped: SkipReport,
  mostCharacters = MAX_CHARACTERS,
): AsyncIterable<Pair> {
  let usable = false;
  let last: Batch | undefined;
  for await (const batch of readEntries(files, format)) {
    const { file, entries } = batch;
    if (entries.length > 0) last = batch;
    for (const entry of entries) {
      const { line, isReversed } = entry;
      if (!entry.continues && entry.fault !== HEADER) skipped.units++;
      const [source, target] = [entry.source.trim(), entry.target.trim()];
      const fault = entry.fault ?? findFault(source, target, format, mostCharacters);
      if (fault) skipped.add(fault, file, line);
      else yield { source, target, file, line, isReversed };
      usable ||= !fault;
    }
  }
  if (usable) return;
  const where = files.length === 1 ? files[0] : `${files.length} files`;
  const message = `no usable pairs in ${where}: ${guessCause(last, skipped)}`;
  const isUnfinished = last && Object.keys(skipped.toJSON()).every((reason) => UNFINISHED.has(reason));
  throw isUnfinished ? new NothingTranslatedError(message) : new InputError(message);
}

/** Why two texts cannot be used as a pair, if they cannot. */
export function findFault(
  source: string,
  target: string,
  format: PairFormat,
  mostCharacters: number,
): string | undefined {
  if (source === '' || target === '') return 'an empty side';
  if (Math.max(source.length, target.length) > mostCharacters)
    return `over ${mostCharacters.toLocaleString('en')} characters`;
  return orderByScript(source, target, format) < 0 ? 'languages the other way round' : undefined;
}

function guessCause(last: Batch | undefined, skipped: SkipReport): string {
  if (!last) return 'there is no text';
  const { cells, line } = last.entries[last.entries.length - 1];
  if (!cells) return skipped.describe().join('; ');
  if (cells.length === 1)
    return `line ${line} has no tab; separate the two languages with a tab, or save it as CSV`;
  return `line ${line} has ${countFilled(cells)} columns; name them all with --columns, or in a header`;
}
