import type { Row } from './section.ts';

export const TABLE_HEADER = line('Measure', 'Reibun', 'Budget', 'Moses', '');

export function formatRow({ what, value, unit, atMost, atLeast, moses }: Row): string {
  const show = (figure: number | undefined, prefix = ''): string =>
    figure === undefined
      ? ''
      : `${prefix}${Number(figure.toFixed(figure < 100 ? 2 : 0))} ${unit ?? ''}`.trim();
  const missed = value > (atMost ?? Infinity) || value < (atLeast ?? -Infinity);
  return line(
    what,
    show(value),
    show(atMost, '≤ ') + show(atLeast, '≥ '),
    show(moses),
    missed ? 'missed' : '',
  );
}

function line(what: string, value: string, budget: string, moses: string, verdict: string): string {
  return `${what.padEnd(60)}${[value, budget, moses].map((cell) => cell.padStart(12)).join('')}  ${verdict}`.trimEnd();
}
