// Words that share Chinese characters often translate each other: 図書館 and 图书馆, 読 and 读书.
import type { Language } from '../../core/lang/language.ts';

const HAN = /\p{sc=Han}/gu;

/** The share of characters that agree in any two stems, by their numbers. Undefined unless both languages have them. */
export function measureLikeness(
  languages: readonly Language[],
  stems: readonly (readonly string[])[],
): ((first: number, second: number) => number) | undefined {
  const forms = languages.flatMap(({ characters }) => characters ?? []);
  if (forms.length < languages.length) return undefined;
  const [firsts, seconds] = stems.map((side, index) =>
    side.map((stem) => [...new Set(forms[index].toSimplified(stem).match(HAN))]),
  );
  return (first, second) => {
    const [a, b] = [firsts[first], seconds[second]];
    let shared = 0;
    for (const character of a) shared += Number(b.includes(character));
    return shared && shared / Math.max(a.length, b.length);
  };
}
