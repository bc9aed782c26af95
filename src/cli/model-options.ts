import { InvalidArgumentError, Option } from 'commander';
import { EFFORTS } from '../core/decode/settings.ts';
import { locateDirection, type StoredDirection } from '../build/publish/model-folder.ts';
import { ensureStarterModel } from '../build/starter.ts';
import { terminalProgress } from '../build/progress.ts';

export interface ModelChoice {
  model?: string;
  from: string;
  to: string;
}

export function modelOption(): Option {
  return new Option('--model <folder>', 'the model to use (default: the starter model)');
}

export function effortOption(): Option {
  return new Option('--effort <level>', 'how hard to search').choices(EFFORTS).default('default');
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Use a whole number from 1 up.');
  return Number(value);
}

/** The starter model is built the first time that it is asked for. */
export async function chosenFolder(model: string | undefined): Promise<string> {
  return model ?? (await ensureStarterModel(terminalProgress));
}

export async function chosenDirection({ model, from, to }: ModelChoice): Promise<StoredDirection> {
  return locateDirection(await chosenFolder(model), from, to);
}
