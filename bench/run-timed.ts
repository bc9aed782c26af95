import { spawnSync } from 'node:child_process';
import { sum } from './section.ts';

/** Runs a command to its end. Node cannot tell a child's CPU time, but the shell's `times` can. */
export function runTimed(
  command: readonly string[],
  input: string | Uint8Array,
): { output: Buffer; cpuMs: number } {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', '"$@" && times >&2', 'sh', ...command], {
    input,
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${String(stderr)}`);
  const userAndSystem = [...String(stderr).matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  const seconds = sum(userAndSystem.map(([, minutes, rest]) => 60 * Number(minutes) + Number(rest)));
  return { output: stdout, cpuMs: 1000 * seconds };
}
