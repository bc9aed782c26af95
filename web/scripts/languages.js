/** @import { LanguagePair } from './api.js' */
import { byId } from './dom.js';

const AUTO = 'auto';
const names = new Intl.DisplayNames('en', { type: 'language' });
const source = byId('source-language', HTMLSelectElement);
const target = byId('target-language', HTMLSelectElement);
const swap = byId('swap', HTMLButtonElement);
const detectOption = source.options[0];

/** @type {LanguagePair[]} */
let directions = [];
/** @type {string | undefined} */
let detected;
/** The script in which the user last read Chinese. */
let chinese = 'zh';
/**
 * The language that was last translated from, which an answer to that text goes back into.
 * @type {string | undefined}
 */
let lastSource;

/** @param {string} code */
export const baseOf = (code) => code.split('-')[0];

/** @returns {LanguagePair} */
export const chosenLanguages = () => ({ source: source.value, target: target.value });

/** @param {LanguagePair[]} available */
export function offerLanguages(available) {
  directions = available;
  const codes = new Set(directions.map((direction) => direction.source));
  source.replaceChildren(detectOption, ...Array.from(codes, (code) => new Option(names.of(code), code)));
  offerTargets('en');
}

/** @param {{ onChoice: () => void, onSwap: () => void }} listeners */
export function watchLanguages({ onChoice, onSwap }) {
  for (const select of [source, target]) {
    select.addEventListener('change', () => {
      if (baseOf(target.value) === 'zh') chinese = target.value;
      offerTargets(target.value);
      onChoice();
    });
  }
  swap.addEventListener('click', () => {
    const from = sourceLanguage();
    source.value = baseOf(target.value);
    showDetected(undefined);
    offerTargets(inChosenScript(from));
    onSwap();
  });
}

/** @param {string | undefined} code The language of the text, as the server gave it. */
export function showDetected(code) {
  // `zxx` is text with no words.
  detected = source.value === AUTO && code !== 'zxx' ? code : undefined;
  if (code && code !== baseOf(target.value)) lastSource = code;
  detectOption.text = detected ? `${names.of(detected)} (auto)` : 'Auto-detect';
  enableSwap();
}

/**
 * Picks another target when the text turns out to be in the chosen one.
 * @param {string} language
 * @returns {boolean} Whether the target changed.
 */
export function turnAwayFrom(language) {
  const targets = targetsOf(language);
  const other = [lastSource, 'en'].find((code) => code && targets.includes(code)) ?? targets[0];
  if (language !== target.value || !other) return false;
  offerTargets(inChosenScript(other));
  return true;
}

/** @param {string} preferred */
function offerTargets(preferred) {
  const codes = targetsOf(source.value).flatMap((code) => (code === 'zh' ? [code, 'zh-Hant'] : [code]));
  const chosen = [preferred, 'en'].find((code) => codes.includes(code)) ?? inChosenScript(codes[0]);
  target.replaceChildren(
    ...codes.map(
      (code) => new Option(names.of(code === 'zh' ? 'zh-Hans' : code), code, false, code === chosen),
    ),
  );
  enableSwap();
}

function enableSwap() {
  swap.disabled = !targetsOf(baseOf(target.value)).includes(sourceLanguage());
}

/** Before anything is detected, the first language that leads to the target. */
function sourceLanguage() {
  if (source.value !== AUTO) return source.value;
  return (
    detected ?? directions.find((direction) => direction.target === baseOf(target.value))?.source ?? AUTO
  );
}

/** @param {string} from */
function targetsOf(from) {
  const leading = directions.filter((direction) => from === AUTO || direction.source === from);
  return [...new Set(leading.map((direction) => direction.target))];
}

/** @param {string} code */
function inChosenScript(code) {
  return code === 'zh' ? chinese : code;
}
