import { Command, InvalidArgumentError, Option } from 'commander';
import { chosenFolder, modelOption } from './model-options.ts';

const SAMPLES: Record<string, string> = { zh: '我想订一个房间。', en: 'I would like to book a room.' };

export const serveCommand = new Command('serve')
  .description('run the Worker on this machine, for this machine only')
  .addOption(
    new Option('--port <number>', 'the port, or 0 for any free one')
      .env('PORT')
      .argParser(portNumber)
      .default(8787),
  )
  .addOption(modelOption())
  .addHelpText('after', '\nExample:\n  reibun serve --model my-model --port 8080')
  .action(async (options: { port: number; model?: string }) => {
    const model = await chosenFolder(options.model);
    // Miniflare takes half a second to load, which no other command should pay.
    const { startLocalWorker } = await import('../build/publish/local-worker.ts');
    // Being stopped is no failure. On exit, Miniflare ends workerd and removes its files.
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(0));
    const { url, manifest } = await startLocalWorker({
      model,
      port: options.port,
      vars: { REIBUN_SHOW_EXAMPLES: 'true' },
    });

    const directions = manifest.directions.map(({ from, to }) => `${from}→${to}`).join(', ');
    const { from, to } = manifest.directions.at(-1)!;
    const example = JSON.stringify({ text: SAMPLES[from], target: to });
    console.log(`Serving ${directions} at ${url}\n\n  curl ${url}/v1/translate -d '${example}'\n`);
  });

function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('Use a number from 0 to 65535.');
  return Number(value);
}
