import { isUtf8 } from 'node:buffer';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asPlainLine, TranslatorError, type OtherTranslator } from '../../core/others/other-translator.ts';

const BATCH_SIZE = 2000;
/**
 * The lines after each text. Apertium moves words across a line break, and across an empty line too if the text
 * ends in an abbreviation ("U.S"), but never across a full stop of its own.
 */
const FENCE = ['', '.', ''];
const LINES_PER_TEXT = 1 + FENCE.length;
const MOST_OUTPUT_BYTES = 50e6;
const KEPT_ERROR_CHARACTERS = 300;
const NOT_FOUND = 127;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A shell command that writes a line for each line that it reads. It knows its languages itself. */
export function commandTranslator(command: string): OtherTranslator {
  return {
    batchSize: BATCH_SIZE,
    async translate(texts, _languages, signal) {
      const lines = texts.flatMap((text) => [asPlainLine(text), ...FENCE]);
      // A file, because Apertium opens /dev/stdin, which fails on the socket that Node gives a child for a pipe.
      const folder = await mkdtemp(join(tmpdir(), 'reibun-'));
      const path = join(folder, 'texts');
      await writeFile(path, `${lines.join('\n')}\n`);
      const input = await open(path);
      // Removed while it is open, so that an interrupted build leaves no corpus text behind.
      await rm(folder, { recursive: true });
      try {
        return readAnswers(await run(command, input.fd, signal), lines.length);
      } finally {
        await input.close();
      }
    },
  };
}

/** Every fence must come back in its place and like the first, or some text is out of step. */
function readAnswers(output: Buffer, lineCount: number): string[] {
  if (!isUtf8(output)) throw new TranslatorError('wrote something other than UTF-8');
  const lines = new TextDecoder().decode(output).split('\n').map(asPlainLine);
  if (lines.at(-1) === '') lines.pop();
  if (lines.length !== lineCount)
    throw new TranslatorError(
      `wrote ${lines.length} lines for ${lineCount}; it must write one for each, empty lines included`,
    );
  const isText = (at: number): boolean => at % LINES_PER_TEXT === 0;
  if (lines.some((line, at) => !isText(at) && line !== lines[at % LINES_PER_TEXT]))
    throw new TranslatorError('put its lines out of step; it must write one for each, in order');
  return lines.filter((_, at) => isText(at));
}

async function run(command: string, input: number, signal: AbortSignal): Promise<Buffer> {
  // In a process group of its own, so that all of a pipeline can be ended. Ctrl-C must then be passed on.
  const child = spawn(command, { shell: true, detached: true, stdio: [input, 'pipe', 'pipe'] });
  const stop = (): void => {
    try {
      process.kill(-child.pid!, 'SIGKILL');
    } catch {
      child.kill('SIGKILL');
    }
    child.stdout!.destroy();
    child.stderr!.destroy();
  };
  const interrupt = (name: NodeJS.Signals): void => {
    stop();
    process.kill(process.pid, name);
  };
  signal.addEventListener('abort', stop);
  for (const name of SIGNALS) process.once(name, interrupt);

  const chunks: Buffer[] = [];
  let bytes = 0;
  let errors = '';
  child.stdout!.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    if ((bytes += chunk.length) > MOST_OUTPUT_BYTES) stop();
  });
  child
    .stderr!.setEncoding('utf8')
    .on('data', (text) => (errors = (errors + text).slice(-KEPT_ERROR_CHARACTERS)));
  try {
    const [status, killedBy] = (await once(child, 'close')) as [number | null, string | null];
    signal.throwIfAborted();
    if (bytes > MOST_OUTPUT_BYTES) throw new TranslatorError('wrote far more than it was given');
    if (status === NOT_FOUND) throw new TranslatorError('is not installed, or not on the PATH', errors);
    if (status !== 0) throw new TranslatorError(`ended with ${killedBy ?? `status ${status}`}`, errors);
    return Buffer.concat(chunks);
  } finally {
    signal.removeEventListener('abort', stop);
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
