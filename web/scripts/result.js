/** @import { Translation } from './api.js' */
import { output, showAligned } from './alignment.js';
import { byId, element } from './dom.js';
import { editor, mirror } from './editor.js';
import { baseOf } from './languages.js';

const COPIED_MS = 2000;
const pane = byId('result', HTMLElement);
const tools = byId('result-tools', HTMLElement);
const alternativeList = byId('alternative-list', HTMLElement);
const copy = byId('copy', HTMLButtonElement);

/** @param {boolean} busy Whether what is shown is out of date. */
export function setBusy(busy) {
  pane.ariaBusy = String(busy);
}

/**
 * @param {string} text
 * @param {Translation} translation
 * @param {string} target
 */
export function showResult(text, translation, target) {
  const { source, confidence, alternatives = [], alignment = [], pinyin = '' } = translation;
  editor.lang = mirror.lang = source;
  output.lang = alternativeList.lang = target;
  showAligned(text, translation.text, alignment);
  showPinyin(pinyin, baseOf(target) === 'zh');
  showAlternatives(alternatives);
  byId('confidence', HTMLMeterElement).value = confidence;
  byId('confidence-text', HTMLElement).textContent = `${Math.round(100 * confidence)}%`;
  const pivot = byId('via', HTMLElement);
  pivot.hidden = !translation.via;
  if (translation.via)
    pivot.textContent = `Via ${new Intl.DisplayNames('en', { type: 'language' }).of(translation.via)}`;
  const other = translation.fallback?.translator === 'workers-ai' ? 'Workers AI' : 'LibreTranslate';
  const mark = byId('fallback', HTMLElement);
  mark.textContent = `Unsure sentences by ${other}`;
  mark.hidden = !translation.fallback;
  tools.hidden = false;
}

export function clearResult() {
  showAligned(editor.value, '', []);
  showPinyin('', false);
  showAlternatives([]);
  tools.hidden = true;
}

export function watchCopy() {
  copy.addEventListener('click', () => void copyOutput());
}

async function copyOutput() {
  try {
    await navigator.clipboard.writeText(output.textContent);
    copy.textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(output);
    copy.textContent = 'Could not copy';
  }
  setTimeout(() => (copy.textContent = 'Copy'), COPIED_MS);
}

/**
 * @param {string} pinyin
 * @param {boolean} ofTarget
 */
function showPinyin(pinyin, ofTarget) {
  byId('source-pinyin', HTMLElement).textContent = ofTarget ? '' : pinyin;
  byId('target-pinyin', HTMLElement).textContent = ofTarget ? pinyin : '';
  byId('pinyin-choice', HTMLElement).hidden = !pinyin;
}

/** @param {string[]} alternatives */
function showAlternatives(alternatives) {
  alternativeList.replaceChildren(...alternatives.map((text) => element('li', {}, text)));
  byId('alternatives', HTMLElement).hidden = alternatives.length === 0;
}
