import type { Weights } from '../core/model/manifest.ts';
import type { Explanation } from '../core/translate/translation.ts';

/** An explanation as indented lines for a terminal. */
export function describeExplanation(units: readonly Explanation[]): string[] {
  return units.flatMap(({ leg, words, rules, joins }) => [
    ...(leg ? [`  ${leg.source}→${leg.target}:`] : []),
    ...words.map(
      ({ text, tag, head, relation }) =>
        `  ${text}\t${tag}\t${relation}${head < 0 ? '' : ` of ${words[head].text}`}`,
    ),
    ...rules.flatMap(({ origin, source, target, features, example }) => [
      `  ${origin}: ${source} → ${target}`,
      ...(example ? [`      from ${example.corpus}: ${example.source} → ${example.target}`] : []),
      ...describeFeatures('      ', features),
    ]),
    ...describeFeatures('  joins: ', joins),
  ]);
}

function describeFeatures(label: string, features: Weights): string[] {
  const values = Object.entries(features).map(([name, value]) => `${name}=${value}`);
  return values.length > 0 ? [label + values.join(' ')] : [];
}
