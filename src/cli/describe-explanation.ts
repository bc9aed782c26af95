import type { UnitExplanation } from '../core/decode/explanation.ts';
import type { Weights } from '../core/model/manifest.ts';

/** An explanation as indented lines for a terminal. */
export function describeExplanation(units: readonly UnitExplanation[]): string[] {
  return units.flatMap(({ words, rules, joins }) => [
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
