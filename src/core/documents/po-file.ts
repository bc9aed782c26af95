// Fills the empty entries of a gettext catalogue, and marks them fuzzy.
import { InputError } from '../errors.ts';
import {
  isPoHeader,
  poHeaderField,
  PoParser,
  poProgress,
  poSourceOfForm,
  type PoEntry,
} from '../formats/po.ts';
import { loadLanguage } from '../lang/catalogue.ts';
import { parseLanguageCode } from '../lang/codes.ts';
import { applyEdits, insertion, type Edit } from '../text/edits.ts';
import { translateLabels } from './access-keys.ts';
import {
  checkLanguages,
  lineEndOf,
  standardCode,
  type DocumentJob,
  type TranslatedDocument,
} from './document.ts';
import { asText, type Label } from './message.ts';

/** Their translation is the translator's own name or address. */
const CREDITS = new Set(['translator-credits', 'translator_credits', 'Your names', 'Your emails']);
const PRINTF_FLAG = /^(?:(c|objc|php|perl|awk|java-printf)|python|javascript|ruby|lua|go|tcl)-format$/;
const ESCAPES: Record<string, string> = { '\n': 'n', '\t': 't', '\r': 'r', '"': '"', '\\': '\\' };
const MOST_FORMS = 6;

export async function translatePo(document: string, job: DocumentJob): Promise<TranslatedDocument> {
  const catalogue = new Catalogue(document, job.name);
  const header = catalogue.entries.find(isPoHeader);
  const entries = catalogue.entries.filter((entry) => !isPoHeader(entry));
  const field = (name: string): string | undefined => header && poHeaderField(header, name);
  checkLanguages({ source: field('X-Source-Language'), target: field('Language') }, job);

  const empty = entries.filter((entry) => poProgress(entry) === 'untranslated');
  const locale = localeOf(job.to);
  const edits: Edit[] = [];
  let forms = countForms(field('Plural-Forms') ?? '');
  // The header of a file that has translations must go on describing those.
  if (header && empty.length === entries.length) {
    const fields: Record<string, string> = {};
    if (!/^[a-z]/.test(field('Language') ?? '')) fields.Language = locale;
    if (
      forms === undefined &&
      (field('Plural-Forms') || entries.some(({ plural }) => plural !== undefined))
    ) {
      const { conventions } = await loadLanguage(parseLanguageCode(job.to)!.language);
      fields['Plural-Forms'] = conventions.pluralForms;
      forms = countForms(fields['Plural-Forms']);
    }
    edits.push(...catalogue.setFields(header, fields));
  }

  const gaps = empty
    .filter(({ id }) => !CREDITS.has(id))
    .map((entry) => ({
      entry,
      count: entry.plural === undefined ? 1 : (forms ?? entry.translations.length),
    }));
  const messages = gaps.flatMap(({ entry, count }) =>
    Array.from({ length: count }, (_, form) => messageOf(poSourceOfForm(entry, form, count), entry)),
  );
  const translations = await translateLabels(messages, job);
  let taken = 0;
  for (const { entry, count } of gaps) {
    const texts = translations.slice(taken, (taken += count));
    edits.push(...catalogue.markFuzzy(entry), catalogue.setTranslations(entry, texts));
  }
  return { text: applyEdits(document, edits), translated: gaps.length, kept: entries.length - gaps.length };
}

function countForms(pluralForms: string): number | undefined {
  const stated = /nplurals\s*=\s*([1-9])\b/.exec(pluralForms)?.[1];
  return stated === undefined ? undefined : Math.min(MOST_FORMS, Number(stated));
}

function messageOf(text: string, { flags }: PoEntry): Label {
  const format = flags.map((flag) => PRINTF_FLAG.exec(flag)).find(Boolean);
  return {
    parts: asText(text),
    escape: (plain) => plain,
    stored: { text, write: (plain) => plain },
    printf: format ? { takesNumbers: format[1] !== undefined } : undefined,
  };
}

/** Gettext names Chinese by its regions. */
function localeOf(code: string): string {
  const standard = standardCode(code)
    .replace(/^zh(?:-Hans)?$/, 'zh-CN')
    .replace(/^zh-Hant$/, 'zh-TW');
  return standard.replaceAll('-', '_');
}

/** A catalogue's entries, and edits to their lines. */
class Catalogue {
  readonly entries: PoEntry[];
  readonly #lines: string[] = [''];
  /** Like `#lines`, counted from 1. */
  readonly #starts: number[] = [0];
  readonly #lineEnd: string;

  constructor(document: string, name: string) {
    for (const { 1: line, index } of document.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      this.#lines.push(line);
      this.#starts.push(index);
    }
    const parser = new PoParser(name);
    const entries = [...this.#lines.slice(1).map((line) => parser.read(line)), parser.end()];
    this.entries = entries.filter((entry) => entry !== undefined);
    if (this.entries.length === 0 && document.trim() !== '') throw new InputError(`${name} has no msgid`);
    this.#lineEnd = lineEndOf(document);
  }

  markFuzzy({ flags, flagLine, line }: PoEntry): Edit[] {
    if (flags.includes('fuzzy')) return [];
    if (flagLine) {
      const afterMark = this.#starts[flagLine] + this.#lines[flagLine].indexOf('#,') + 2;
      return [insertion(afterMark, flags.length > 0 ? ' fuzzy,' : ' fuzzy')];
    }
    // Flags go above the comments that quote an earlier source.
    let above = line;
    while (this.#lines[above - 1].startsWith('#|')) above--;
    return [insertion(this.#starts[above], `#, fuzzy${this.#lineEnd}`)];
  }

  setTranslations({ plural, translationLine, lastLine }: PoEntry, texts: readonly string[]): Edit {
    const lines = texts.flatMap((text, form) => {
      const keyword = plural === undefined ? 'msgstr' : `msgstr[${form}]`;
      const strings = text.split(/(?<=\n)/).map(quote);
      return strings.length > 1 ? [`${keyword} ""`, ...strings] : `${keyword} ${strings[0]}`;
    });
    return {
      start: this.#starts[translationLine],
      end: this.#endOf(lastLine),
      text: lines.join(this.#lineEnd),
    };
  }

  setFields({ translationLine, lastLine }: PoEntry, fields: Record<string, string>): Edit[] {
    return Object.entries(fields).map(([name, value]) => {
      const text = quote(`${name}: ${value}\n`);
      const old = new RegExp(String.raw`^\s*"${name}:.*\\n"\s*$`, 'i');
      const line = this.#lines.findIndex(
        (each, at) => at > translationLine && at <= lastLine && old.test(each),
      );
      if (line < 0) return insertion(this.#endOf(lastLine), this.#lineEnd + text);
      return { start: this.#starts[line], end: this.#endOf(line), text };
    });
  }

  #endOf(line: number): number {
    return this.#starts[line] + this.#lines[line].length;
  }
}

function quote(text: string): string {
  const escape = (character: string): string =>
    `\\${ESCAPES[character] ?? character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return `"${text.replace(/["\\]|[^ -\u{10FFFF}]/gu, escape)}"`;
}
