import { Refusal } from './api.js';
import { byId } from './dom.js';
import { storedKey } from './key.js';

const notice = byId('notice', HTMLElement);
const text = byId('notice-text', HTMLElement);
const keyForm = byId('key-form', HTMLFormElement);
const retry = byId('retry', HTMLButtonElement);

/** @param {() => void} listener */
export const onRetry = (listener) => retry.addEventListener('click', listener);

/** @param {Error} fault */
export function showFault(fault) {
  const refusal = fault instanceof Refusal ? fault : undefined;
  notice.hidden = false;
  keyForm.hidden = refusal?.status !== 401;
  retry.hidden = refusal !== undefined && refusal.status !== 429 && refusal.status < 500;
  text.textContent = refusal ? describe(refusal) : fault.message;
}

export function clearFault() {
  notice.hidden = true;
  text.textContent = '';
}

/** @param {Refusal} refusal */
function describe({ status, message, retryAfter }) {
  switch (status) {
    case 401:
      return storedKey() ? 'The server did not accept that API key.' : 'This server needs an API key.';
    case 413:
      return `The text is too long: ${message}.`;
    case 429:
      return `Too many requests. Try again ${retryAfter > 0 ? `in ${retryAfter} s` : 'shortly'}.`;
    default:
      return `The server could not translate this: ${message}.`;
  }
}
