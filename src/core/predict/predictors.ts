import type { WordChoiceColumns } from './network.ts';

/** The models that read a source sentence and say how it is likely to be translated. A build may leave any out. */
export interface Predictors extends Partial<WordChoiceColumns> {
  /** The rank of the source language's attributive linker. */
  linker?: number;
  constructions?: Int8Array;
  pairOrder?: Int8Array;
  /** Whether `pairOrder` reads the dependency tree. */
  hasPaths?: boolean;
  blocks?: Int8Array;
  boundaryOrder?: Int8Array;
  lengthOrder?: Int8Array;
}
