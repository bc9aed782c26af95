import type { Dialect } from './inline.ts';

const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function escaping(special: RegExp): Dialect {
  return {
    // Browsers forgive a missing semicolon.
    reference: /(&#?\w{1,32};?)/,
    escape: (segments) =>
      segments.map((segment) => {
        // A copied < was harmless only because of what followed it.
        const isUnsafe = segment.role === 'copy' && segment.text.endsWith('<');
        if (isUnsafe) return { translates: segment.translates, text: `${segment.text.slice(0, -1)}&lt;` };
        if (segment.role !== 'words' || segment.text.search(special) < 0) return segment;
        return { ...segment, text: segment.text.replace(special, (character) => ESCAPES[character]) };
      }),
  };
}

export const HTML = escaping(/[&<>]/g);
export const DOUBLE_QUOTED = escaping(/[&<>"]/g);
export const SINGLE_QUOTED = escaping(/[&<>']/g);
/** A translation may have spaces, so it gains quotes. */
export const UNQUOTED: Dialect = {
  ...DOUBLE_QUOTED,
  escape: (segments, before) => [{ text: '"' }, ...DOUBLE_QUOTED.escape(segments, before), { text: '"' }],
};
