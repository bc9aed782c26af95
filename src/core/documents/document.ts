// What the formats have in common: each finds what to translate, and edits only that.
import { InputError } from '../errors.ts';
import { parseLanguageCode } from '../lang/codes.ts';
import { capitalise } from '../text/capitalise.ts';
import type { Translation } from '../translate/translation.ts';
import type { Format } from '../translate/translator.ts';

export type Translated = Pick<Translation, 'text' | 'confidence'>;
export type TranslateTexts = (texts: readonly string[], format: Format) => Promise<Translated[]>;

export interface DocumentJob {
  /** For error messages. */
  name: string;
  /** Codes in any usual spelling. Without `from`, `translate` is left to detect the language. */
  from?: string;
  to: string;
  translate: TranslateTexts;
  /** Translates plain texts with `onlyOwn`. For PO and XLIFF it is called first, with all that is to be translated. */
  recall?: (texts: readonly string[]) => Promise<Translated[]>;
  /** For subtitles: keeps each cue's text, and puts the translation under it. */
  bilingual?: boolean;
}

export interface TranslatedDocument {
  text: string;
  /** How many cues, entries or segments were translated. Text, Markdown and HTML have no counts. */
  translated?: number;
  /** How many had a translation already, or were not to be translated. */
  kept?: number;
}

export function lineEndOf(document: string): string {
  return /\r\n?|\n/.exec(document)?.[0] ?? '\n';
}

/** A code as files spell it: zh-TW, zh-Hant. LibreTranslate's own zt would mean nothing to other tools. */
export function standardCode(code: string): string {
  const { language, script } = parseLanguageCode(code)!;
  const subtags = code.trim().toLowerCase().split('.')[0].split(/[-_]/).slice(1);
  if (script && subtags.length === 0) return `${language}-Hant`;
  const cased = subtags.map((tag) => (tag.length === 4 ? capitalise(tag) : tag.toUpperCase()));
  return [language, ...cased].join('-');
}

/** Refuses a file that is for other languages, which would end up with two mixed. Regions may differ. */
export function checkLanguages(
  { source, target }: { source?: string; target?: string },
  job: DocumentJob,
): void {
  const [stated, asked] = [parseLanguageCode(target ?? ''), parseLanguageCode(job.to)!];
  if (stated && (stated.language !== asked.language || stated.script !== asked.script)) {
    throw new InputError(
      `${job.name} is for translations into ${target}, not ${job.to}; ask for ${target}, or use a file for ${job.to}`,
    );
  }
  const [statedSource, askedSource] = [source, job.from].map(
    (code) => parseLanguageCode(code ?? '')?.language,
  );
  if (statedSource && askedSource && statedSource !== askedSource) {
    throw new InputError(
      `${job.name} says that its source is ${source}, not ${job.from}; ask for ${source}, or correct the file`,
    );
  }
}
