import * as z from 'zod/mini';
import { EFFORTS } from '../../core/decode/settings.ts';
import { ApiError } from '../errors.ts';
import { REQUEST_LIMITS } from '../limits.ts';
import { AUTO, type TranslationRequest } from '../translate.ts';

const LONGEST_NAME = 35;

// Each message completes "<field> must be".
const text = z.pipe(
  z.union([z.string(), z.custom<string[]>(isStringArray)], 'a string or an array of strings'),
  z.transform((value) => [value].flat()),
);
const language = z.string('a language code, such as "zh"').check(z.maxLength(LONGEST_NAME), z.toLowerCase());

const translateFields = z.strictObject(
  {
    text,
    source: z._default(language, AUTO),
    target: language,
    format: z._default(z.string('a string'), 'text'),
    effort: z._default(z.enum(EFFORTS, `one of ${EFFORTS.join(', ')}`), 'default'),
    explain: z._default(z.boolean('true or false'), false),
    alternatives: z._default(
      z
        .int(`a whole number from 0 to ${REQUEST_LIMITS.alternatives}`)
        .check(z.gte(0), z.lte(REQUEST_LIMITS.alternatives)),
      0,
    ),
    glossary: z._default(z.record(z.string(), z.unknown(), 'an object'), {}),
  },
  'a JSON object',
);
const detectFields = z.strictObject({ text }, 'a JSON object');

export function parseTranslateRequest(input: unknown): TranslationRequest {
  const { text: texts, format, glossary, ...options } = parse(translateFields, input);
  if (format !== 'text') throw new ApiError('unsupported', 'the only supported format is "text"');
  if (Object.keys(glossary).length > 0) throw new ApiError('unsupported', 'a glossary is not supported');
  return { texts, ...options };
}

export function parseDetectRequest(input: unknown): string[] {
  return parse(detectFields, input).text;
}

/** A query as the body that says the same. A repeated field is an array, which only `text` may be. */
export function fieldsOfQuery(url: string): object {
  const { search, searchParams } = new URL(url);
  // URLSearchParams would quietly turn text in another encoding into replacement characters.
  if (/\uFFFD/.test(searchParams.getAll('text').join()) && !/%EF%BF%BD/i.test(search)) {
    throw new ApiError('invalid_request', 'the query must be percent-encoded UTF-8');
  }
  return Object.fromEntries(
    Array.from(
      Map.groupBy(searchParams, ([name]) => name),
      ([name, pairs]) => {
        const values = pairs.map(([, value]) => (NOT_STRINGS.has(name) ? parseOrKeep(value) : value));
        return [name, values.length === 1 ? values[0] : values];
      },
    ),
  );
}

const NOT_STRINGS = new Set(['explain', 'alternatives', 'glossary']);

function parseOrKeep(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** `z.array` would make an issue of each bad item, and a body can hold half a million. */
function isStringArray(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function parse<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  // A misspelt field explains a missing one.
  const unknown = error.issues.find((issue) => issue.code === 'unrecognized_keys');
  if (unknown) throw new ApiError('unsupported', `unknown field "${unknown.keys[0].slice(0, LONGEST_NAME)}"`);
  const [{ path, message }] = error.issues;
  throw new ApiError(
    'invalid_request',
    `${path.length > 0 ? `"${String(path[0])}"` : 'the body'} must be ${message}`,
  );
}
