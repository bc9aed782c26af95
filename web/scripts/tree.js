// The picture is a grid with two columns a word, so that an arc can start at a word's middle unmeasured.
/** @import { UnitExplanation } from '../../src/core/decode/explanation.ts' */
/** @import { LanguagePair } from './api.js' */
import { element } from './dom.js';
import { patternOf, ruleMarks } from './rule-view.js';
import { arcsOf, levelsOf, ownerOf } from './tree-layout.js';

/**
 * Arcs, then words, then what each rule made of the words above it.
 * @param {UnitExplanation} unit
 * @param {LanguagePair} languages
 */
export function treeOf({ words, rules }, languages) {
  const tree = element('div', { class: 'tree' });
  /**
   * @param {HTMLElement} part
   * @param {number} row
   * @param {number} from In words, from the left edge.
   * @param {number} to
   */
  const place = (part, row, from, to) => {
    part.style.gridArea = `${row} / ${2 * from + 1} / ${row + 1} / ${2 * to + 1}`;
    return tree.appendChild(part);
  };

  const arcs = arcsOf(words);
  const arcLevels = levelsOf(arcs);
  arcs.forEach(({ start, end, leftward, relation }, index) => {
    const arc = element('div', { class: leftward ? 'arc leftward' : 'arc' }, element('span', {}, relation));
    place(arc, 1, start + 0.5, end + 0.5).style.setProperty('--level', String(arcLevels[index]));
  });
  words.forEach(({ text, tag }, position) => {
    const parts = [element('span', { lang: languages.source }, text), element('small', {}, tag)];
    place(
      element('div', { class: 'word', ...ruleMarks(ownerOf(rules, position)) }, ...parts),
      2,
      position,
      position + 1,
    );
  });
  const ruleLevels = levelsOf(rules);
  rules.forEach(({ start, end, target }, index) => {
    const band = element('div', { class: 'band', ...ruleMarks(index) }, patternOf(target, languages.target));
    place(band, 2 + ruleLevels[index], start, end);
  });

  const relations = words.map(({ text, head, relation }) =>
    head < 0 ? `${text} is the root` : `${text} is ${relation} of ${words[head].text}`,
  );
  const label = `Dependency tree: ${relations.join('; ')}`;
  return element('div', { class: 'picture', role: 'img', 'aria-label': label, tabindex: '0' }, tree);
}
