import { InvalidArgumentError, Option, type Command } from 'commander';
import { EFFORTS } from '../core/decode/settings.ts';
import type { LanguagePair } from '../core/model/manifest.ts';
import { NO_PIVOT, parsePivot } from '../core/model/route.ts';
import { packTerms, readGlossaryFiles, type PackedTerms } from '../build/glossary/packed-terms.ts';
import { locateDirection, type StoredDirection } from '../build/publish/model-folder.ts';
import { ensureStarterModel, neededFor } from '../build/starter.ts';
import { terminalProgress } from '../build/progress.ts';

export interface ModelChoice {
  model?: string;
  from: string;
  to: string;
  via?: string;
}

export interface GlossaryChoice {
  glossary?: string[];
  encoding?: string;
  from: string;
  to: string;
}

const GLOSSARY_FILE = /\.(?:csv|tsv|tbx|tmx|txt|xml)(?:\.gz)?$/i;

export function modelOption(): Option {
  return new Option('--model <folder>', 'the model to use (default: the starter model)');
}

export function viaOption(): Option {
  return new Option(
    '--via <language>',
    `translate through this language, or with "${NO_PIVOT}" through no other (default: as the model has it)`,
  ).argParser(parsePivot);
}

export function effortOption(): Option {
  return new Option('--effort <level>', 'how hard to search').choices(EFFORTS).default('default');
}

export function glossaryOption(): Option {
  return new Option(
    '--glossary <file...>',
    'terms and the translations that they must get, in CSV, TSV or TBX',
  );
}

/** A `preAction` hook. The option takes every word after it, so in `--glossary a.csv some text` this gives the text back. */
export function returnTextAfterGlossary(command: Command): void {
  const { glossary = [] } = command.opts<GlossaryChoice>();
  const isText = (value: string, index: number): boolean => index > 0 && !GLOSSARY_FILE.test(value);
  const first = glossary.findIndex(isText);
  if (first > 0) (command.processedArgs[0] as string[]).push(...glossary.splice(first));
}

export async function chosenTerms({
  glossary,
  from,
  to,
  encoding,
}: GlossaryChoice): Promise<PackedTerms | undefined> {
  return glossary && packTerms(await readGlossaryFiles(glossary, { from, to, encoding }));
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Use a whole number from 1 up.');
  return Number(value);
}

/** A direction of the starter model is built the first time that it is wanted. By default, Chinese↔English is. */
export async function chosenFolder(
  model: string | undefined,
  wanted?: readonly LanguagePair[],
): Promise<string> {
  return model ?? (await ensureStarterModel(terminalProgress, wanted));
}

export async function chosenDirection({ model, from, to, via }: ModelChoice): Promise<StoredDirection> {
  return locateDirection(await chosenFolder(model, neededFor(from, to, via)), from, to, via);
}
