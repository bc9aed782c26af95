// A glossary's entries as callers send them: an object, or CSV or TSV text as DeepL takes it.
import type { Context } from 'hono';
import { parseLanguageCode } from '../../core/lang/codes.ts';
import type { AppEnv } from '../bindings.ts';
import { ApiError } from '../errors.ts';
import { resolveLanguage, routeOf } from '../languages.ts';
import { checkCount, REQUEST_LIMITS } from '../limits.ts';
import { currentManifest } from '../storage/model-store.ts';
import { STORE_LIMITS } from './limits.ts';
import { pairName, type Dictionary, type Entry, type LanguagePair } from './records.ts';

export const ENTRY_FORMATS = ['tsv', 'csv'] as const;

export interface GivenDictionary extends LanguagePair {
  entries: string | Record<string, string>;
  format: (typeof ENTRY_FORMATS)[number];
}

/** An entry must stay one line of TSV. */
const NOT_IN_TERM = /[\p{Cc}\p{Cs}\u2028\u2029]/u;

export async function readDictionary(c: Context<AppEnv>, given: GivenDictionary): Promise<Dictionary> {
  const manifest = await currentManifest(c.env.REIBUN_MANIFEST);
  const [source, target] = [given.source, given.target].map(
    (code) => resolveLanguage(manifest, code).language,
  );
  routeOf(manifest, source, target);
  const { entries, format } = given;
  const rows = typeof entries === 'string' ? await splitRows(entries, format) : Object.entries(entries);
  const unit = typeof entries === 'string' ? 'row' : 'entry';

  const terms = new Map<string, string>();
  for (const [index, row] of rows.entries()) {
    const fault = (what: string): ApiError => new ApiError('invalid_request', `${unit} ${index + 1} ${what}`);
    const cells = row.map((cell: unknown) => (typeof cell === 'string' ? cell.trim() : ''));
    if (unit === 'row' && cells.every((cell) => cell === '')) continue;
    if (cells.length < 2) throw fault(`has no ${format === 'csv' ? 'comma' : 'tab'} after its term`);
    const [term, translation, ...rest] = cells;
    const itsPair = pairIn(rest);
    if (!itsPair && rest.some(Boolean)) throw fault('has more than a term and its translation');
    // As with DeepL, one table can serve several directions.
    if (itsPair && itsPair !== pairName({ source, target })) continue;
    const problem = problemWith([term, translation]);
    if (problem) throw fault(problem);
    if ((terms.get(term) ?? translation) !== translation) throw fault(`gives "${term}" a second translation`);
    terms.set(term, translation);
  }
  checkCount(terms.size, STORE_LIMITS.terms, 'terms');
  return { source, target, entries: [...terms] };
}

/** For a dictionary that is new, or replaces another. */
export function requireEntries(dictionary: Dictionary): Dictionary {
  if (dictionary.entries.length > 0) return dictionary;
  throw new ApiError('invalid_request', `there are no entries for ${pairName(dictionary)}`);
}

/** For what is stored already, whose languages the model may no longer have. */
export function languageIn(code: string): string {
  const parsed = parseLanguageCode(code);
  if (parsed) return parsed.language;
  throw new ApiError('unsupported_language', `"${code}" is no language code`);
}

async function splitRows(text: string, format: GivenDictionary['format']): Promise<string[][]> {
  const lines = text.split(/\r\n|[\r\n]/);
  checkCount(lines.length, 10 * STORE_LIMITS.terms, 'rows');
  // DeepL's clients quote nothing in TSV, so a quotation mark there is part of the term.
  if (format === 'tsv') return lines.map((line) => line.split('\t'));
  const { parse } = await import('csv-parse/browser/esm/sync');
  const table = lines.join('\n');
  try {
    return parse(table, { bom: true, trim: true, relax_column_count: true, relax_quotes: true });
  } catch (error) {
    throw new ApiError('invalid_request', `the entries are not valid CSV: ${(error as Error).message}`);
  }
}

function pairIn(cells: string[]): string | undefined {
  const [source, target] = cells.slice(0, 2).map((cell) => parseLanguageCode(cell)?.language);
  return source && target && cells.length === 2 ? pairName({ source, target }) : undefined;
}

function problemWith(entry: Entry): string | undefined {
  const limit = REQUEST_LIMITS.termCharacters;
  if (entry.includes('')) return 'lacks a term or a translation';
  if (entry.some((side) => side.length > limit))
    return `has a term or translation of over ${limit} characters`;
  return entry.some((side) => NOT_IN_TERM.test(side))
    ? 'holds a tab, line break or control character'
    : undefined;
}
