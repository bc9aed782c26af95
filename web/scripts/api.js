/** @import { UnitExplanation } from '../../src/core/decode/explanation.ts' */
import { storedKey } from './key.js';

/** @typedef {[start: number, end: number]} Span UTF-16 offsets. */
/** @typedef {{ source: Span, target: Span }} Link */
/** @typedef {{ source: string, target: string }} LanguagePair */
/** @typedef {LanguagePair & { credits: string[] }} Direction */
/**
 * @typedef {object} Translation
 * @property {string} text
 * @property {string} source
 * @property {number} confidence
 * @property {string[]} [alternatives]
 * @property {Link[]} [alignment]
 * @property {string} [pinyin]
 * @property {UnitExplanation[]} [explanation]
 */

/** Past this, the trees would be more than anyone reads. */
export const LONGEST_EXPLAINED = 1000;
const ALTERNATIVES = 3;
/** The server's limit. */
const LONGEST_ALIGNED = 50_000;
const TIMEOUT_MS = 90_000;

/** An answer with an error status. */
export class Refusal extends Error {
  /**
   * @param {Response} response
   * @param {string} message
   */
  constructor(response, message) {
    super(message);
    this.status = response.status;
    this.retryAfter = Number(response.headers.get('Retry-After'));
  }
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Direction[]>}
 */
export async function fetchDirections(signal) {
  const response = await send('/v1/languages', signal);
  return (await response.json()).directions;
}

/**
 * @param {string} text
 * @param {LanguagePair} languages
 * @param {AbortSignal} signal
 * @returns {Promise<Translation>}
 */
export async function fetchTranslation(text, languages, signal) {
  const extras = {
    alternatives: ALTERNATIVES,
    alignment: text.length <= LONGEST_ALIGNED,
    pinyin: true,
    explain: text.length <= LONGEST_EXPLAINED,
  };
  const body = JSON.stringify({ text, ...languages, ...extras });
  const response = await send('/v1/translate', signal, body);
  return (await response.json()).translations[0];
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {string} [body]
 */
async function send(path, signal, body) {
  const key = storedKey();
  const response = await fetch(path, {
    ...(body && { method: 'POST', body }),
    headers: { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) },
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  }).catch((cause) => {
    throw new Error('The server did not answer. Check your connection.', { cause });
  });
  if (response.ok) return response;
  // Cloudflare's own error pages are not JSON.
  const answer = await response.json().catch(() => undefined);
  throw new Refusal(response, answer?.error?.message ?? `status ${response.status}`);
}
