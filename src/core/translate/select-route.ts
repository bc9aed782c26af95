// Chooses between a direction's own translation of a sentence and its transfer.
import type { Effort } from '../decode/settings.ts';
import type { Selection, Weights } from '../model/manifest.ts';

/** One route's translation. */
export interface Proposal {
  text: string;
  confidence: number;
}

/** Transfer takes twice as long again, so the lesser efforts keep it for when it is likeliest to help. */
export function isWorthTransfer({ below }: Selection, confidence: number, effort: Effort): boolean {
  return effort === 'best' || (effort === 'default' && confidence < below);
}

export function compareRoutes(own: Proposal, transferred: Proposal): Weights {
  return {
    ownConfidence: own.confidence,
    transferConfidence: transferred.confidence,
    lengthRatio: Math.log((transferred.text.length + 1) / (own.text.length + 1)),
  };
}

export function prefersTransfer({ weights }: Selection, own: Proposal, transferred: Proposal): boolean {
  const signals = Object.entries(compareRoutes(own, transferred));
  return signals.reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), weights.bias) > 0;
}
