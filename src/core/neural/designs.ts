import type { RecurrentSizes } from './recurrent.ts';

export interface RecurrentDesign extends RecurrentSizes {
  /** Whether it reads a translation from its end. */
  isReversed: boolean;
}

/** By the feature that each gives. Stored weights fit these sizes, so changing one is a change of format. */
export const RECURRENT_DESIGNS = {
  leftToRight: { word: 128, state: 256, readsSource: true, isReversed: false },
  rightToLeft: { word: 128, state: 256, readsSource: true, isReversed: true },
  recurrentFluency: { word: 64, state: 128, readsSource: false, isReversed: false },
} satisfies Record<string, RecurrentDesign>;

export type RecurrentName = keyof typeof RECURRENT_DESIGNS;
export type NetworkName = RecurrentName | 'jointModel';
export const NETWORK_NAMES = [...Object.keys(RECURRENT_DESIGNS), 'jointModel'] as NetworkName[];
