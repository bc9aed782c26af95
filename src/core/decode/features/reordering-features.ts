import { Orientation, orientationCost, ORIENTATIONS, Side } from '../../examples/orientation.ts';
import type { Option } from '../options.ts';
import { Feature, type FeatureScorer } from './features.ts';

/** Scores the two rules whose translations a join makes neighbours: `before` comes first in the target. */
export function scoreOrientations(scorer: FeatureScorer, join: Option, before: Option, after: Option): void {
  const inverted = join.origin === 'inverted';
  const adjacent = inverted ? Orientation.swap : Orientation.monotone;
  const beforeTouches = (inverted ? before.start : before.end) === join.split;
  const afterTouches = (inverted ? after.end : after.start) === join.split;
  scoreSide(scorer, before, Side.next, beforeTouches ? adjacent : Orientation.discontinuous);
  scoreSide(scorer, after, Side.previous, afterTouches ? adjacent : Orientation.discontinuous);
}

function scoreSide(scorer: FeatureScorer, option: Option, side: number, orientation: number): void {
  const feature = Feature.previousMonotone + side * ORIENTATIONS + orientation;
  scorer.add(feature, -orientationCost(option.orientations, side, orientation));
}

/** Scores the rule at the end of a span that meets the other span in the source, at the rule's `side`. */
export function scoreSourceOrientation(
  scorer: FeatureScorer,
  join: Option,
  rule: Option,
  side: number,
  touches: boolean,
): void {
  const adjacent = join.origin === 'inverted' ? Orientation.swap : Orientation.monotone;
  const orientation = touches ? adjacent : Orientation.discontinuous;
  scorer.add(
    Feature.leftMonotone + side * ORIENTATIONS + orientation,
    -orientationCost(rule.sourceOrientations, side, orientation),
  );
}
