/** @import { ExplainedRule } from '../../src/core/decode/explanation.ts' */
/** @import { LanguagePair } from './api.js' */
import { element } from './dom.js';

/** @type {Record<ExplainedRule['origin'], string>} */
const ORIGINS = {
  exact: 'Exact match',
  example: 'Cut from an example',
  treelet: 'Subtree',
  phrase: 'Phrase',
  dictionary: 'Dictionary entry',
  copy: 'Taken from your text',
  romanisation: 'Spelt by its sound',
};
const SLOT = /\[(\d+)\]/;
/** A rule has a space between all its words, but Chinese, Japanese, punctuation and `n't` are written without. */
const UNWRITTEN_SPACE =
  /(?<=[\p{scx=Han}ぁ-ー]) (?=[\p{scx=Han}ぁ-ー])|(?<=[¿¡]) | (?=[,.?!](?: |$)|'\p{L}|n't)/gu;
const SLOT_NAMES = 'XYZUVW';
const COLOURS = 6;

/**
 * The attributes that give all the parts of one rule one colour, and let them light up together.
 * @param {number} index
 */
export const ruleMarks = (index) => ({ 'data-rule': String(index), 'data-colour': String(index % COLOURS) });

/**
 * One side of a rule, with its slots as variables.
 * @param {string} side
 * @param {string} lang
 */
export function patternOf(side, lang) {
  if (!side) return element('span', { class: 'nothing' }, 'nothing');
  const parts = side
    .replace(UNWRITTEN_SPACE, '')
    .split(SLOT)
    .map((part, at) => (at % 2 ? element('var', {}, SLOT_NAMES[Number(part) - 1] ?? part) : part));
  return element('span', { lang }, ...parts);
}

/**
 * @param {ExplainedRule} rule
 * @param {number} index
 * @param {LanguagePair} languages
 */
export function ruleCard({ origin, source, target, example }, index, languages) {
  const card = element('li', { class: 'card', ...ruleMarks(index) });
  if (origin !== 'exact' || !example) {
    const sides = [patternOf(source, languages.source), ' → ', patternOf(target, languages.target)];
    card.append(element('p', { class: 'rule' }, ...sides));
  }
  if (example) {
    const marked = origin === 'exact' ? { source: '', target: '' } : { source, target };
    const sentences = [
      element('p', { lang: languages.source }, ...withMarks(example.source, marked.source)),
      element('p', { lang: languages.target }, ...withMarks(example.target, marked.target)),
    ];
    card.append(element('blockquote', {}, ...sentences));
  }
  card.append(element('small', {}, [ORIGINS[origin], example?.corpus].filter(Boolean).join(' · ')));
  return card;
}

/**
 * Marks the words of a rule's side in its example. The answer gives no offsets, so each run of words between
 * slots is marked where it first follows the last.
 * @param {string} sentence
 * @param {string} side
 */
function withMarks(sentence, side) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let rest = sentence;
  for (const run of side.split(/\[\d+\]/)) {
    const found = run.trim() && searchFor(run.trim()).exec(rest);
    if (!found) continue;
    parts.push(rest.slice(0, found.index), element('mark', {}, found[0]));
    rest = rest.slice(found.index + found[0].length);
  }
  return [...parts, rest];
}

/** @param {string} words Found with or without their spaces, but not inside a longer Latin word. */
function searchFor(words) {
  const literal = words.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(' ', ' ?');
  const edge = String.raw`(?!(?<=\p{sc=Latin})\p{sc=Latin})`;
  return new RegExp(edge + literal + edge, 'iu');
}
