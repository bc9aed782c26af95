import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readAllPairs } from '../../src/build/build.ts';
import { evaluate } from '../../src/build/evaluate/evaluate.ts';
import { packagePath } from '../../src/build/paths.ts';
import { silentProgress } from '../../src/build/progress.ts';
import { locateDirection } from '../../src/build/publish/model-folder.ts';
import { ensureStarterModel, nameOf, STARTER_DIRECTIONS, starterCorpus } from '../../src/build/starter.ts';
import { withThreads } from '../../src/build/threads.ts';
import { translate } from '../../src/index.ts';
import { send } from '../edge/support/requests.ts';
import { scratchFolder } from '../support/scratch-files.ts';

const BUILDING = { timeout: 2_400_000, interval: 1000 };
const floors = JSON.parse(readFileSync(packagePath('artifacts/starter-floor.json'), 'utf8'));
const SENTENCES: Record<string, [text: string, gist: RegExp]> = {
  zh: ['我妹妹想喝咖啡。', /咖啡/],
  en: ['My sister wants to drink coffee.', /coffee/],
  ja: ['妹はコーヒーを飲みたいです。', /コーヒー/],
  es: ['Mi hermana quiere tomar café.', /café/],
};

async function npmStart() {
  const server = spawn('npm', ['start', '--', '--data', scratchFolder({})], {
    cwd: packagePath(''),
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(server, 'close');
  /** A terminal signals the whole group. */
  const pressCtrlC = () => {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid!, 'SIGINT');
    return closed;
  };
  onTestFinished(async () => {
    await pressCtrlC();
  });
  let printed = '';
  server.stdout.on('data', (chunk) => (printed += chunk));
  const address = () => /(?<=Serving .* at )http:\S+/.exec(printed)?.[0];
  const url = await vi.waitUntil(() => address() ?? server.exitCode !== null, BUILDING);
  expect(url).toMatch(/^http:/);
  const get = async (path: string) => (await send(`${url}${path}`)).body;
  const countPending = async (): Promise<number> => (await get('/v1/languages')).pending?.length ?? 0;
  return { get, countPending, pressCtrlC };
}

test(
  'npm start serves Chinese at once, and all twelve directions despite an interruption',
  BUILDING,
  async () => {
    const first = await npmStart();
    expect(await first.get('/v1/translate?target=en&text=我想订一个房间。')).toMatchObject({
      translations: [{ text: expect.stringMatching(/(book|reserve).* room/) }],
    });
    await vi.waitUntil(async () => (await first.countPending()) < 10, BUILDING);
    const pending = await first.countPending();
    await first.pressCtrlC();

    const second = await npmStart();
    expect(await second.countPending()).toBeLessThanOrEqual(pending);
    await vi.waitUntil(async () => (await second.countPending()) === 0, BUILDING);
    const codes = Object.keys(SENTENCES);
    for (const [from, to] of codes.flatMap((one) => codes.map((other) => [one, other]))) {
      if (from === to) continue;
      const { translations } = await second.get(`/v1/translate?target=${to}&text=${SENTENCES[from][0]}`);
      expect(translations).toMatchObject([{ source: from, text: expect.stringMatching(SENTENCES[to][1]) }]);
      expect(translations[0].via).toBe(from === 'zh' && to === 'es' ? 'en' : undefined);
    }
  },
);

const locate = async (direction: { from: string; to: string }) =>
  locateDirection(await ensureStarterModel(silentProgress, [direction]), direction.from, direction.to);

test.each(STARTER_DIRECTIONS)(
  '$from→$to stays above its BLEU floor on the dev set',
  BUILDING,
  async (pair) => {
    const { dev, columns } = starterCorpus(pair);
    const pairs = await readAllPairs(dev, { ...pair, columns }, silentProgress);
    const direction = await locate(pair);
    const { scores } = await withThreads((threads) => evaluate(direction, pairs, 'default', threads), 1);
    expect(scores.bleu).toBeGreaterThanOrEqual(floors[nameOf(pair)]);
  },
);

test('the library uses it, and names the languages when it lacks a direction', async () => {
  expect(await translate(SENTENCES.es[0], { from: 'es', to: 'ja' })).toMatch(SENTENCES.ja[1]);
  await expect(translate('thé', { from: 'fr', to: 'en' })).rejects.toThrow(
    'fr→en; its languages are zh, en, ja, es',
  );
});

test.each([
  ['zh', 'en', ['CC-CEDICT', 'UD_English-EWT', 'UD_Chinese-GSDSimp']],
  ['ja', 'es', ['EDICT', 'UD_Japanese-GSD', 'UD_Spanish-GSD']],
])('%s→%s credits its corpus, dictionary and treebanks', async (from, to, sources) => {
  const credits = (await locate({ from, to })).direction.credits.join();
  for (const source of ['CC0', ...sources]) expect(credits).toContain(source);
});
