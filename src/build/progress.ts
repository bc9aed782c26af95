import { Presets, SingleBar } from 'cli-progress';

/** Tells how much of a stage is done, from 0 to 1, with a few words on it if there is something to say. */
export type Advance = (fraction: number, note?: string) => void;

export interface Progress {
  stage<T>(name: string, work: (advance: Advance) => Promise<T>): Promise<T>;
  say(message: string): void;
}

export const silentProgress: Progress = { stage: (_name, work) => work(() => {}), say: () => {} };

/** A bar for each stage on standard error. In a log, a line every 20 seconds and one at the end. */
export const terminalProgress: Progress = {
  async stage(name, work) {
    const bar = new SingleBar(
      {
        format: `${name.padEnd(20)} {bar} {percentage}%  {duration_formatted}  {note}`,
        barsize: 24,
        noTTYOutput: true,
        notTTYSchedule: 20_000,
        gracefulExit: false,
        linewrap: true,
      },
      Presets.shades_classic,
    );
    bar.start(1000, 0, { note: '' });
    try {
      const result = await work((fraction, note) => bar.update(fraction * 1000, note ? { note } : {}));
      bar.update(1000);
      return result;
    } finally {
      bar.stop();
    }
  },
  say: (message) => console.error(message),
};
