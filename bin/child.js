import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** A failure that one line explains. */
export class SetupError extends Error {}

/** Runs a program to its end, passing on the signals that we get meanwhile. */
export async function runChild(command, args, options) {
  const child = spawn(command, args, options);
  const forward = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'exit');
    return { code, signal };
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

/** Whether a set-up step succeeded. It prints to stderr and leaves stdin alone: both others are the command's. */
export async function runStep(command, args, options) {
  try {
    return (await runChild(command, args, { ...options, stdio: ['ignore', 2, 2] })).code === 0;
  } catch (error) {
    if (error.code === 'ENOENT') return false;
    throw error;
  }
}
