// The library for Node. `reibun/worker` is the one for Cloudflare Workers.
import { terminalProgress } from './build/progress.ts';
import { locateDirection, openDirection } from './build/publish/model-folder.ts';
import { ensureStarterModel, neededFor } from './build/starter.ts';
import type { TranslatedDocument } from './core/documents/document.ts';
import { formatOfFile, type FileFormat } from './core/documents/formats.ts';
import { parseDirection } from './core/lang/codes.ts';
import { parsePivot } from './core/model/route.ts';
import type { Translation } from './core/translate/translation.ts';
import type { TranslateOptions, Translator } from './core/translate/translator.ts';

export type { Effort } from './core/decode/settings.ts';
export type { TranslatedDocument } from './core/documents/document.ts';
export type { FileFormat } from './core/documents/formats.ts';
export { InputError, ModelError } from './core/errors.ts';
export { Corrections, type AlignedCorrection } from './core/learn/corrections.ts';
export { Glossary } from './core/translate/glossary.ts';
export type { Translation } from './core/translate/translation.ts';
export { Translator, type Format, type TranslateOptions } from './core/translate/translator.ts';

export interface ModelChoice {
  /** A language code in any usual spelling: zh, zh-TW, en-US. */
  from: string;
  to: string;
  /** A folder that `reibun build` made. The default is the starter model, which is built on first use. */
  model?: string;
  /** A language to translate through, or "none" for no other. The default is the model's own way. */
  via?: string;
}

export interface DocumentChoice
  extends ModelChoice, Pick<TranslateOptions, 'effort' | 'glossary' | 'glossaries' | 'corrections'> {
  format: FileFormat;
  /** For error messages. */
  name?: string;
  /** For subtitles: keeps each cue's text, and puts the translation under it. */
  bilingual?: boolean;
}

const starterChecks = new Map<string, Promise<string>>();

/** Opens one direction of a model. */
export async function openTranslator(choice: ModelChoice): Promise<Translator> {
  const { from, to, script } = parseDirection(choice.from, choice.to);
  const via = choice.via === undefined ? undefined : parsePivot(choice.via);
  const direction = await locateDirection(
    choice.model ?? (await findStarterModel(from, to, via)),
    from,
    to,
    via,
  );
  return (await openDirection(direction)).withDefaults({ script });
}

/**
 * @example
 * await translate('我想订一个房间。', { from: 'zh', to: 'en' });
 */
export async function translate(text: string, choice: ModelChoice & TranslateOptions): Promise<string> {
  const [translation] = await translateAll([text], choice);
  return translation.text;
}

/**
 * Translates the text of a file, and keeps all else in it. Save the result as UTF-8.
 * @example
 * await translateDocument(subtitles, { from: 'zh', to: 'en', format: 'srt' });
 */
export async function translateDocument(
  text: string,
  { format, name = 'the document', bilingual, ...choice }: DocumentChoice,
): Promise<TranslatedDocument> {
  const documents = await import('./core/documents/index.ts');
  return documents.translateDocument(text, format, {
    name,
    bilingual,
    from: choice.from,
    to: choice.to,
    translate: (texts, asFormat) => translateAll(texts, { ...choice, format: asFormat }),
    recall: (texts) => translateAll(texts, { ...choice, onlyOwn: true }),
  });
}

/** Reads a file, in the format that its name says, and returns its translation. It writes nothing. */
export async function translateFile(
  path: string,
  { encoding, ...choice }: Partial<DocumentChoice> & ModelChoice & { encoding?: string },
): Promise<TranslatedDocument> {
  const { format = formatOfFile(path) } = choice;
  const { readDocument } = await import('./build/read-document.ts');
  return translateDocument(await readDocument(path, format, encoding), { name: path, ...choice, format });
}

async function translateAll(
  texts: readonly string[],
  choice: ModelChoice & TranslateOptions,
): Promise<Translation[]> {
  const { from, to, ...scripts } = parseDirection(choice.from, choice.to);
  if (from !== to) return (await openTranslator(choice)).translate(texts, choice);
  const { leaveUntranslated } = await import('./core/translate/unchanged.ts');
  return texts.map((text) => leaveUntranslated(text, to, { ...scripts, ...choice }));
}

/** Checks each direction of the starter model once a process, unless that fails. */
function findStarterModel(from: string, to: string, via?: string): Promise<string> {
  const key = [from, to, via].join();
  if (!starterChecks.has(key)) {
    const check = ensureStarterModel(terminalProgress, neededFor(from, to, via));
    starterChecks.set(key, check);
    check.catch(() => starterChecks.delete(key));
  }
  return starterChecks.get(key)!;
}
