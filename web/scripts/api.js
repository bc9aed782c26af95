/** @import { UnitExplanation } from '../../src/core/decode/explanation.ts' */
import { storedKey } from './key.js';

/** @typedef {[start: number, end: number]} Span UTF-16 offsets. */
/** @typedef {{ source: Span, target: Span }} Link */
/** @typedef {{ source: string, target: string }} LanguagePair */
/** @typedef {LanguagePair & { credits: string[] }} Direction */
/** @typedef {LanguagePair & { text: string, translation: string }} Correction */
/** @typedef {Correction & { id: string }} StoredCorrection */
/**
 * @typedef {object} Translation
 * @property {string} text
 * @property {string} source
 * @property {number} confidence
 * @property {string} [via]
 * @property {{ translator: string }} [fallback]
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

/** @type {string | undefined} Of this page's last write. Sending it back makes any isolate show that write. */
let revision;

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
  const response = await send('/v1/languages', { signal });
  const { directions, pending = [] } = await response.json();
  // What is still being built is offered too, since it will be there without the page being loaded again.
  return [...directions, ...pending.map((/** @type {LanguagePair} */ pair) => ({ ...pair, credits: [] }))];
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
  const response = await send('/v1/translate', { method: 'POST', body, signal });
  return (await response.json()).translations[0];
}

/** Another key's data has revisions of its own. */
export function forgetRevision() {
  revision = undefined;
}

/** @param {Correction} correction */
export async function saveCorrection(correction) {
  await send('/v1/examples', { method: 'POST', body: JSON.stringify(correction) });
}

/**
 * @param {string | undefined} cursor
 * @returns {Promise<{ examples: StoredCorrection[], next?: string }>}
 */
export async function fetchCorrections(cursor) {
  return (await send(`/v1/examples?${new URLSearchParams(cursor && { cursor })}`)).json();
}

/** @param {string} id */
export async function deleteCorrection(id) {
  await send(`/v1/examples/${encodeURIComponent(id)}`, { method: 'DELETE' });
}

export async function fetchTmx() {
  return (await send('/v1/examples.tmx')).blob();
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function send(path, { signal, ...options } = {}) {
  const key = storedKey();
  const response = await fetch(path, {
    ...options,
    headers: {
      'Content-Type': 'application/json',
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(revision && { 'Reibun-Revision': revision }),
    },
    signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
  }).catch((cause) => {
    throw new Error('The server did not answer. Check your connection.', { cause });
  });
  revision = response.headers.get('Reibun-Revision') ?? revision;
  if (response.ok) return response;
  // Cloudflare's own error pages are not JSON.
  const answer = await response.json().catch(() => undefined);
  throw new Refusal(response, answer?.error?.message ?? `status ${response.status}`);
}
