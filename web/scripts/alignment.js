// Writes both texts as words that light up together, under the pointer, the focus or the caret.
/** @import { Link } from './api.js' */
/** @import { Segment } from './segments.js' */
import { byId, element } from './dom.js';
import { editor, mirror } from './editor.js';
import { segmentsOf } from './segments.js';

export const output = byId('output', HTMLElement);

/** @type {Map<unknown, Segment>} By element. */
const segmentOf = new Map();
/** @type {HTMLElement[][]} The words of each link, on both sides. */
let linked = [];
/** @type {HTMLElement[]} */
let lit = [];

/**
 * @param {string} source
 * @param {string} target
 * @param {Link[]} links
 */
export function showAligned(source, target, links) {
  segmentOf.clear();
  linked = links.map(() => []);
  mirror.replaceChildren(wordsOf(source, links, 'source'));
  output.replaceChildren(wordsOf(target, links, 'target'));
  // The output is one tab stop, and the arrow keys move within it.
  output.querySelectorAll('span').forEach((word, position) => {
    word.tabIndex = position === 0 ? 0 : -1;
    const spans = (segmentOf.get(word)?.spans ?? []).map((index) => links[index].source);
    word.ariaDescription = spans.map((span) => source.slice(...span)).join(' ');
  });
}

export function watchAlignment() {
  output.addEventListener('pointerover', ({ target }) => light(target));
  output.addEventListener('focusin', ({ target }) => light(target));
  output.addEventListener('keydown', moveFocus);
  editor.addEventListener('pointermove', ({ clientX, clientY }) =>
    light(document.elementsFromPoint(clientX, clientY).find((under) => segmentOf.has(under))),
  );
  editor.addEventListener('keyup', lightAtCaret);
  editor.addEventListener('click', lightAtCaret);
  for (const side of [editor, output]) {
    side.addEventListener('focusout', () => light(undefined));
    side.addEventListener('pointerleave', () => light(document.activeElement));
  }
}

/**
 * @param {string} text
 * @param {Link[]} links
 * @param {keyof Link} side
 */
function wordsOf(text, links, side) {
  const fragment = new DocumentFragment();
  const spans = links.map((link) => link[side]);
  for (const segment of segmentsOf(text.length, spans)) {
    const part = text.slice(segment.start, segment.end);
    if (segment.spans.length === 0) {
      fragment.append(part);
      continue;
    }
    const word = fragment.appendChild(element('span', {}, part));
    segmentOf.set(word, segment);
    for (const index of segment.spans) linked[index].push(word);
  }
  return fragment;
}

/** @param {unknown} word */
function light(word) {
  for (const each of lit) each.classList.remove('lit');
  lit = segmentOf.get(word)?.spans.flatMap((index) => linked[index]) ?? [];
  for (const each of lit) each.classList.add('lit');
}

function lightAtCaret() {
  const caret = editor.selectionStart;
  const underCaret = [...mirror.children].find((word) => {
    const segment = segmentOf.get(word);
    return segment && segment.start <= caret && caret < segment.end;
  });
  light(underCaret);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const word = event.target;
  if (!(word instanceof HTMLElement) || event.altKey || event.metaKey) return;
  const next = {
    ArrowLeft: word.previousElementSibling,
    ArrowRight: word.nextElementSibling,
    Home: output.firstElementChild,
    End: output.lastElementChild,
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  word.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
