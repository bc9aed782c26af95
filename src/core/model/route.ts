// How a model gets from one language to another: by a direction of its own, through a third language, or both.
import { InputError } from '../errors.ts';
import { parseLanguageCode } from '../lang/codes.ts';
import { findDirection, languagesOf, type Direction, type Manifest } from './manifest.ts';

/** Into the pivot language, and out of it. */
export type Legs = readonly [first: Direction, second: Direction];

export interface Route {
  /** Where the pair has no model of its own, this is the first leg's, and it only reads the source. */
  direction: Direction;
  /** They translate everything, unless the direction has a `selection`. */
  legs?: Legs;
}

/** In place of a pivot language: the direction's own model alone. */
export const NO_PIVOT = 'none';
/** Other languages' corpora are mostly paired with it. */
export const USUAL_PIVOT = 'en';

/** A language code in any usual spelling, or `NO_PIVOT`. */
export function parsePivot(code: string): string {
  const via = code.toLowerCase() === NO_PIVOT ? NO_PIVOT : parseLanguageCode(code)?.language;
  if (via) return via;
  throw new InputError(`cannot go through "${code}"; name a language of the model`);
}

/** With `via`, transfer through that language, whatever else the model has. */
export function findRoute(manifest: Manifest, from: string, to: string, via?: string): Route {
  if (via === NO_PIVOT) return { direction: findDirection(manifest, from, to) };
  if (via !== undefined) return transferBy(findLegs(manifest, from, via, to));
  return usualRoute(manifest, from, to) ?? { direction: findDirection(manifest, from, to) };
}

export function findLegs(manifest: Manifest, from: string, via: string, to: string): Legs {
  if (via === from || via === to)
    throw new InputError(`${from}→${to} cannot go through ${via}; name a third language`);
  return [asLeg(findDirection(manifest, from, via)), asLeg(findDirection(manifest, via, to))];
}

/** Every pair that the model serves: its own directions, the largest first, and then those that go through a pivot. */
export function listRoutes(manifest: Manifest): Route[] {
  const languages = languagesOf(manifest);
  return languages
    .flatMap((from) => languages.flatMap((to) => (from !== to && usualRoute(manifest, from, to)) || []))
    .sort(
      (a, b) =>
        Number(pivotOf(a) !== undefined) - Number(pivotOf(b) !== undefined) ||
        b.direction.pairs - a.direction.pairs,
    );
}

/** The language that everything goes through, if the route has no model of its own. */
export function pivotOf({ direction, legs }: Route): string | undefined {
  return direction.selection ? undefined : legs?.[0].to;
}

/** Two directions would not fit in an isolate with their networks. */
function asLeg(direction: Direction): Direction {
  const { networks, ...objects } = direction.objects;
  return networks ? { ...direction, objects, weights: { ...direction.weights, best: undefined } } : direction;
}

function usualRoute(manifest: Manifest, from: string, to: string): Route | undefined {
  const { directions } = manifest;
  const direction = directions.find((each) => each.from === from && each.to === to);
  const via = direction?.selection?.via;
  if (direction) return { direction, legs: via ? findLegs(manifest, from, via, to) : undefined };
  const choices = directions.flatMap((first) =>
    directions
      .filter((second) => first.from === from && second.from === first.to && second.to === to && from !== to)
      .map((second): Legs => [asLeg(first), asLeg(second)]),
  );
  const weakest = (legs: Legs): number => Math.min(...legs.map(({ pairs }) => pairs));
  const legs =
    choices.find(([first]) => first.to === USUAL_PIVOT) ?? choices.sort((a, b) => weakest(b) - weakest(a))[0];
  return legs && transferBy(legs);
}

export function transferBy(legs: Legs): Route {
  const [{ from, objects, weights, search, pairs }, { to }] = legs;
  const credits = [...new Set(legs.flatMap((leg) => leg.credits))];
  // The corpus' lines are translated into the pivot language, so they are for the first leg to find.
  const reading = { ...search, exactMatches: false };
  return { direction: { from, to, objects, weights, search: reading, pairs, credits }, legs };
}
