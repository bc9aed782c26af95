import { byId, element } from './dom.js';

/** @type {Record<string, string[]>} */
const SAMPLES = {
  zh: ['我想订一个安静的房间。', '请把窗户关上。'],
  en: ['I left my umbrella on the train.', 'Where can I buy a ticket?'],
  ja: ['駅はどこですか。'],
  es: ['¿Dónde está la estación?'],
};

export const editor = byId('source', HTMLTextAreaElement);
/** Lies under the text area, gives it its height, and shows the highlights that a text area cannot. */
export const mirror = byId('mirror', HTMLElement);
const samples = byId('samples', HTMLElement);
const clear = byId('clear', HTMLButtonElement);
const count = byId('count', HTMLElement);

/** @param {string} text */
export function setText(text) {
  editor.value = text;
  editor.dispatchEvent(new InputEvent('input'));
}

/** @param {{ onEdit: () => void, onCompose: () => void }} listeners */
export function watchEditor({ onEdit, onCompose }) {
  editor.addEventListener('input', (event) => {
    reflectText();
    // While an input method composes, the text holds letters that are not yet words.
    if (event.isComposing) onCompose();
    else onEdit();
  });
  editor.addEventListener('compositionend', onEdit);
  clear.addEventListener('click', () => {
    setText('');
    editor.focus();
  });
  reflectText();
}

/** @param {string[]} languages */
export function offerSamples(languages) {
  const buttons = languages.flatMap((lang) =>
    (SAMPLES[lang] ?? []).map((text) => {
      const button = element('button', { type: 'button', lang }, text);
      button.addEventListener('click', () => {
        setText(text);
        // The button is now hidden. Focusing the editor would raise a phone's keyboard over the answer.
        clear.focus();
      });
      return button;
    }),
  );
  samples.replaceChildren(...buttons);
}

function reflectText() {
  const { length } = editor.value;
  mirror.textContent = editor.value;
  samples.hidden = length > 0;
  clear.hidden = length === 0;
  count.textContent = length > 0 ? `${length.toLocaleString('en')} character${length > 1 ? 's' : ''}` : '';
}
