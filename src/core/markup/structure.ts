// Structure that messages and templates carry within their text, whatever their format.
import { findProtectedSpans } from '../text/protected-spans.ts';
import type { Tag } from './inline.ts';

/** How a statement of Jinja, Liquid, Handlebars, Hugo or ERB starts, or a line break that is written \n. */
export const DIVIDER = /\{%|\{\{~?\s*(?:[#/^<%]|else\b)|<%(?![=-])|\\n/;
const STARTS_DIVIDER = new RegExp(`^(?:${DIVIDER.source})`);
/** The line that opens or closes a callout in the Markdown of many site generators. */
const CALLOUT_FENCE = /^[ \t]*:::.*/gm;

export function mayHoldStructure(text: string): boolean {
  return text.includes('</') || DIVIDER.test(text);
}

/** What no word may move across, in order. */
export function findDividers(text: string): Tag[] {
  const statements = DIVIDER.test(text)
    ? findProtectedSpans(text).filter((span) => STARTS_DIVIDER.test(span.text))
    : [];
  const fences = Array.from(text.matchAll(CALLOUT_FENCE), ({ 0: line, index }) => ({
    start: index,
    end: index + line.length,
  }));
  return [...statements, ...fences].sort((a, b) => a.start - b.start);
}
