/** @import { Explanation } from '../../src/core/translate/translation.ts' */
/** @import { LanguagePair } from './api.js' */
import { LONGEST_EXPLAINED } from './api.js';
import { byId, element } from './dom.js';
import { ruleCard } from './rule-view.js';
import { treeOf } from './tree.js';

const FROM_CORPUS = new Set(['exact', 'example', 'treelet', 'phrase']);
const section = byId('explanation', HTMLElement);
const list = byId('units', HTMLElement);

/**
 * @param {Explanation[] | undefined} units Absent for a long text.
 * @param {LanguagePair} languages
 */
export function showExplanation(units, languages) {
  section.hidden = units?.length === 0;
  byId('explanation-note', HTMLElement).textContent = noteOn(units);
  list.replaceChildren(...(units ?? []).map((unit) => unitView(unit, unit.leg ?? languages)));
}

export function clearExplanation() {
  section.hidden = true;
  list.replaceChildren();
}

/** @param {Explanation[] | undefined} units */
function noteOn(units) {
  if (!units) return `Shown for texts of up to ${LONGEST_EXPLAINED.toLocaleString('en')} characters.`;
  const how = units.some(({ words }) => words.length > 0)
    ? 'Each colour is one piece of the translation, under the words that it stands for.'
    : 'The corpus has this very text, so its translation is used whole.';
  const quoted = units.some(({ rules }) => rules.some(({ example }) => example));
  const hasExamples = units.some(({ rules }) => rules.some(({ origin }) => FROM_CORPUS.has(origin)));
  return hasExamples && !quoted ? `${how} This server does not show you its example sentences.` : how;
}

/**
 * @param {Explanation} unit
 * @param {LanguagePair} languages
 */
function unitView(unit, languages) {
  const cards = unit.rules.map((rule, index) => ruleCard(rule, index, languages));
  const view = element('div', { class: 'unit' }, element('ol', { 'aria-label': 'Pieces' }, ...cards));
  if (unit.words.length === 0) return view;

  const picture = treeOf(unit, languages);
  view.prepend(picture);
  /** @param {string | undefined} rule */
  const light = (rule) => {
    for (const part of view.querySelectorAll('[data-rule]'))
      part.classList.toggle('lit', ruleOf(part) === rule);
  };
  view.addEventListener('pointerover', ({ target }) => light(ruleOf(target)));
  view.addEventListener('pointerleave', () => light(undefined));
  picture.addEventListener('click', ({ target }) => {
    light(ruleOf(target));
    cards[Number(ruleOf(target))]?.scrollIntoView({ block: 'nearest' });
  });
  return view;
}

/** @param {EventTarget | null} part */
function ruleOf(part) {
  const marked = part instanceof Element && part.closest('[data-rule]');
  return marked instanceof HTMLElement ? marked.dataset.rule : undefined;
}
