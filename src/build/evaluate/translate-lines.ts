import type { TranslateOptions } from '../../core/translate/translator.ts';
import type { Translation } from '../../core/translate/translation.ts';
import { openDirection, type StoredDirection } from '../publish/model-folder.ts';

export interface TranslationBatch {
  model: StoredDirection;
  options: TranslateOptions;
  lines: string[];
}

/** A thread's task, and what the main thread calls when it works alone. */
export async function translateLines({ model, options, lines }: TranslationBatch): Promise<Translation[]> {
  return (await openDirection(model)).translate(lines, options);
}
