import { Accentuator } from './accentuator.ts';
import { Punctuator } from './punctuator.ts';
import { Recaser } from './recaser.ts';
import { Synonyms } from './synonyms.ts';

/** Objects within a model's core. A model may lack any of them. */
export type SourceColumns = Partial<Record<keyof SourceModels, Uint8Array>>;

/** What makes a line of input more like the corpus' own lines. */
export interface SourceModels {
  accentuator?: Accentuator;
  punctuator?: Punctuator;
  recaser?: Recaser;
  synonyms?: Synonyms;
}

export function openSourceModels(
  { accentuator, punctuator, recaser, synonyms }: SourceColumns,
  name: string,
): SourceModels {
  return {
    accentuator: accentuator && new Accentuator(accentuator, name),
    punctuator: punctuator && new Punctuator(punctuator, name),
    recaser: recaser && new Recaser(recaser, name),
    synonyms: synonyms && new Synonyms(synonyms, name),
  };
}
