// What HTML's elements mean for translation. One that is in no list lies within a sentence.
import { wordSet } from '../lang/word-list.ts';

/** Their text is a name for something, not a sentence. */
export const LABELS = wordSet('title h1 h2 h3 h4 h5 h6 th td caption dt legend summary option figcaption');

/** No sentence runs across their tags. */
export const BLOCKS = LABELS.union(
  wordSet(`html head body meta link base address article aside blockquote br center col colgroup dd details dialog
  dir div dl fieldset figure footer form frame frameset header hgroup hr li main menu nav noscript ol optgroup p pre
  search section select datalist table tbody tfoot thead tr ul template textarea iframe video audio canvas object
  xmp plaintext listing noembed noframes`),
);

export const VOID = wordSet('area base br col embed frame hr img input link meta param source track wbr');

/** Never translated, but words of their sentence. */
export const CODE = wordSet('code kbd samp var tt math pre textarea xmp plaintext listing');
/** Never translated, and shown as a picture. */
export const FIGURES = wordSet('img input svg embed');
/** Never translated, and no part of a sentence. */
export const UNSEEN = wordSet('script style rt rp iframe noembed noframes');

/** These mark words, so several in a row are still one sentence. Links, buttons and unknown elements are not. */
export const STYLES = wordSet(
  'abbr b bdi bdo big cite data del dfn em font i ins mark q ruby s small span strike strong sub sup time u',
);

const TRANSLATED_ATTRIBUTES = wordSet('alt title placeholder label aria-label');
const DESCRIPTION = /^(?:(?:og|twitter):(?:title|description)|description)$/i;

/** Whether people read an attribute. `valueOf` gives the element's others. */
export function isRead(element: string, attribute: string, valueOf: (name: string) => string): boolean {
  if (element === 'meta' && attribute === 'content')
    return DESCRIPTION.test(valueOf('name') || valueOf('property'));
  // The value of a button with a name is sent to the server.
  if (element === 'input' && attribute === 'value')
    return /^(?:button|submit|reset)$/i.test(valueOf('type')) && !valueOf('name');
  return TRANSLATED_ATTRIBUTES.has(attribute);
}

/** Elements whose end tag may be left out, with the start tags that then end them. */
export const ENDED_BY = new Map([
  [
    'p',
    BLOCKS.difference(
      wordSet(
        'br select option optgroup textarea iframe video audio canvas object noscript template meta link',
      ),
    ),
  ],
  ['a', wordSet('a')],
  ['li', wordSet('li')],
  ['dt', wordSet('dt dd')],
  ['dd', wordSet('dt dd')],
  ['td', wordSet('td th tr tbody tfoot')],
  ['th', wordSet('td th tr tbody tfoot')],
  ['tr', wordSet('tr tbody tfoot')],
  ['option', wordSet('option optgroup')],
  ['rt', wordSet('rt rp')],
  ['rp', wordSet('rt rp')],
]);
