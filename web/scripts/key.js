import { byId } from './dom.js';

const STORED_AS = 'reibun-key';
const input = byId('key', HTMLInputElement);
const forget = byId('forget-key', HTMLButtonElement);
let key = '';

export const storedKey = () => key;

/** @param {() => void} listener */
export function onKeyChange(listener) {
  /** @param {string} value */
  const change = (value) => {
    hold(value);
    withStorage((storage) => storage.setItem(STORED_AS, value));
    input.value = '';
    listener();
  };
  withStorage((storage) => hold(storage.getItem(STORED_AS) ?? ''));
  forget.addEventListener('click', () => change(''));
  byId('key-form', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    change(input.value.trim());
  });
}

/** @param {string} value */
function hold(value) {
  key = value;
  forget.hidden = !key;
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // A browser that blocks cookies blocks storage too. The key then lasts until a reload.
  }
}
