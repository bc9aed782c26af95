import { setTimeout } from 'node:timers/promises';
import type { BotName } from '../../core/bots/settings.ts';
import { StillBeingBuilt } from '../../core/model/manifest.ts';
import { CODE, isCheckout, packagePath } from '../paths.ts';
import { terminalProgress } from '../progress.ts';
import { startLocalWorker } from '../publish/local-worker.ts';
import { ensureStarterModel, listPending, neededFor } from '../starter.ts';
import { startStandIn } from './stand-ins/index.ts';

const ENTRY = packagePath(`${CODE}/edge/bots/trial-worker.${isCheckout ? 'ts' : 'js'}`);
/** The Worker keeps its old manifest for some seconds. */
const RETRY_MILLISECONDS = 1000;
const MOST_TRIES = 15;

export interface Exchange {
  text: string;
  replies: string[];
}

/** Sends each line to the real Worker's webhook, in one chat that is forgotten at the end. */
export async function* tryBot(
  name: BotName,
  model: string,
  lines: AsyncIterable<string>,
  isStarter = false,
): AsyncIterable<Exchange> {
  const standIn = await startStandIn(name);
  try {
    // A file of lines comes faster than anyone types.
    const vars = { ...standIn.settings, REIBUN_CHAT_LIMIT: '1000000' };
    const pending = isStarter ? await listPending(model) : [];
    const worker = await startLocalWorker({ model, pending, entry: ENTRY, storeless: false, vars });
    /** Builds the starter's direction that a line turns out to need, and asks again. */
    const say = async (text: string, tries = MOST_TRIES): Promise<string[]> => {
      const replies = await standIn.say(worker.url, text);
      const answer = replies.join().toLowerCase();
      const needed = pending.filter((each) => answer.includes(new StillBeingBuilt(each).message));
      if (needed.length === 0 || tries === 1) return replies;
      await ensureStarterModel(
        terminalProgress,
        needed.flatMap(({ from, to }) => neededFor(from, to)),
      );
      await worker.reload(await listPending(model));
      await setTimeout(RETRY_MILLISECONDS);
      return say(text, tries - 1);
    };
    try {
      for await (const text of lines) yield { text, replies: text.trim() ? await say(text) : [] };
    } finally {
      await worker.stop();
    }
  } finally {
    standIn.close();
  }
}
