import { beforeAll, expect, test, vi } from 'vitest';
import type { BuildReport } from '../../../src/build/build.ts';
import { silentProgress, type Progress } from '../../../src/build/progress.ts';
import { startLocalWorker } from '../../../src/build/publish/local-worker.ts';
import { FileSource, locateDirection, openDirection } from '../../../src/build/publish/model-folder.ts';
import { Feature, weightVector } from '../../../src/core/decode/features/features.ts';
import { getLanguage } from '../../../src/core/lang/index.ts';
import { Corrections } from '../../../src/core/learn/corrections.ts';
import { Networks, UnitScorer, Workspace, WORKSPACE_BYTES } from '../../../src/core/neural/index.ts';
import { Translator } from '../../../src/core/translate/translator.ts';
import { freshReader, modelWorkshop } from '../../support/models.ts';
import { TOY_PAIRS } from '../../support/toy-corpus.ts';

const { path, write, build, threads } = modelWorkshop();
const held = TOY_PAIRS.filter(([zh], line) => zh.endsWith('。') && line % 2 === 0).slice(0, 110);
const options = { train: [write('toy.tsv', TOY_PAIRS)], neural: 0.02 };
const model = path('model');
const locate = () => locateDirection(model, 'zh', 'en');
let report: BuildReport;

beforeAll(async () => {
  report = await build({ ...options, dev: [write('dev.tsv', held)], weights: undefined, model });
}, 180_000);

async function scorerOf(source: string) {
  const { direction, objectFolder } = await locate();
  const reader = freshReader(objectFolder);
  const networks = await reader.object(direction.objects.networks!, Networks);
  const space = await reader.workspace(Workspace, WORKSPACE_BYTES);
  const scorer = new UnitScorer(networks, space, getLanguage('zh'), getLanguage('en'), source.split(' '));
  const hashes: string[] = [];
  const spell = (text: string) =>
    text
      .split(' ')
      .map((word) =>
        scorer.spell(hashes.includes(word) ? hashes.indexOf(word) : hashes.push(word) - 1, () => word),
      );
  return { scorer, spell };
}

test('the build reports the best effort and an oracle that is no worse', () => {
  expect(report.bestDevBleu).toBeGreaterThan(80);
  expect(report.oracleDevBleu).toBeGreaterThanOrEqual(report.bestDevBleu!);
});

test.each(['leftToRight', 'rightToLeft', 'recurrentFluency'] as const)(
  '%s has learnt word order, and scores a translation alike alone and among others',
  async (name) => {
    const { scorer, spell } = await scorerOf('我 喜欢 茶 。');
    const translations = ['I like tea .', 'I tea like .', 'I like', 'tea like I .'].map(spell);
    const together = scorer.score(name, translations).map(({ logChance }) => logChance);
    expect(together[0]).toBeGreaterThan(Math.max(together[1], together[3]));
    translations.forEach((alone, index) =>
      expect(scorer.score(name, [alone])[0].logChance).toBeCloseTo(together[index], 3),
    );
  },
);

test('the longest unit, with long and unlike translations, fits the workspace', async () => {
  const words = 'I you we they like need buy sell tea milk bread beer'.split(' ');
  for (const length of [3, 20, 400]) {
    const { scorer, spell } = await scorerOf(Array(40).fill('咖啡牛奶面包').join(' '));
    const translations = Array.from({ length: 100 }, (_, i) =>
      spell(Array.from({ length }, (_, at) => words[(at % 2 ? Math.floor(i / 12) + at : i) % 12]).join(' ')),
    );
    const scores = scorer.score('leftToRight', translations);
    expect(scores.length).toBeGreaterThan(0);
    expect(scores.filter(({ logChance }) => !Number.isFinite(logChance))).toEqual([]);
  }
});

test("the search's joint score is that of the whole translation, however it was put together", async () => {
  const translator = await openDirection(await locate());
  const source = '他们 在 上海 买 啤酒 。';
  const [{ candidates }] = await translator.translate([source.replaceAll(' ', '')], {
    effort: 'best',
    features: true,
  });
  expect(candidates[0].text).toBe('They buy beer in Shanghai.');
  const { scorer, spell } = await scorerOf(source);
  const words = [[1], [1], ...spell('They buy beer in Shanghai .')].map((word) =>
    scorer.joint.numberOf(word),
  );
  const whole = [0, 3, 4, 1, 2, 5].reduce(
    (sum, position, i) => sum + scorer.joint.score(words[i + 2], position, words[i + 1], words[i]),
    0,
  );
  expect(candidates[0].features![Feature.jointModel]).toBeCloseTo(whole, 3);
});

test('candidates are ranked by their features times the weights', async () => {
  const stored = await locate();
  const weights = weightVector(stored.direction.weights.best!);
  const translator = await openDirection(stored);
  const [{ candidates }] = await translator.translate(['你不需要伦敦的面包。'], {
    effort: 'best',
    features: true,
    alternatives: 9,
  });
  const scores = candidates.map(({ features }) =>
    features!.reduce((sum, value, i) => sum + value * weights[i], 0),
  );
  expect(candidates[0].features![Feature.rightToLeft]).toBeLessThan(0);
  expect(scores.length).toBeGreaterThan(3);
  scores.slice(1).forEach((score, i) => expect(score).toBeLessThan(scores[i] + 1e-3));
});

test('a glossary and a correction outweigh the networks', async () => {
  const translator = await openDirection(await locate());
  const corrections = new Corrections();
  corrections.add(
    await translator.align({ text: '他们在北京买面包。', translation: 'They buy loaves in Beijing.' }),
  );
  for (const effort of ['default', 'best'] as const) {
    const translations = await translator.translate(['他们在北京卖面包。', '他们卖茶。'], {
      effort,
      corrections,
      glossary: { 茶: 'oolong' },
    });
    expect(translations.map(({ text }) => text)).toEqual([
      expect.stringMatching(/sell.* loaves/),
      'They sell oolong.',
    ]);
  }
});

test('only the best effort reads the networks', async () => {
  const { direction, objectFolder } = await locate();
  const read = vi.spyOn(FileSource.prototype, 'read');
  const translator = await Translator.open(direction, freshReader(objectFolder));
  const hasRead = () => read.mock.calls.some(([name]) => name === direction.objects.networks);
  await translator.translate(['你需要咖啡和茶。']);
  expect(hasRead()).toBe(false);
  await translator.translate(['你需要咖啡和茶。'], { effort: 'best' });
  expect(hasRead()).toBe(true);
  read.mockRestore();
});

test('workerd gives the same translations and alternatives as Node, and refuses more than it has time for', async () => {
  const text = ['你不需要伦敦的面包。', '汤姆说，我们在北京卖三美元的水果和牛奶。'];
  const local = await (
    await openDirection(await locate())
  ).translate(text, { effort: 'best', alternatives: 5 });
  const worker = await startLocalWorker({ model });
  try {
    const body = JSON.stringify({ text, target: 'en', effort: 'best', alternatives: 5 });
    const answer = await fetch(`${worker.url}/v1/translate`, { method: 'POST', body });
    expect(await answer.json()).toMatchObject({
      translations: local.map(({ candidates: [best, ...others] }) => ({
        text: best.text,
        alternatives: others.map((other) => other.text),
      })),
    });
    const long = JSON.stringify({ text: '茶'.repeat(10_001), target: 'en', effort: 'best' });
    expect((await fetch(`${worker.url}/v1/translate`, { method: 'POST', body: long })).status).toBe(413);
  } finally {
    await worker.stop();
  }
}, 60_000);

test('an interrupted build goes on from its checkpoints, to the same networks', async () => {
  const networksOf = async (folder: string) =>
    (await locateDirection(folder, 'zh', 'en')).direction.objects.networks;
  const small = { ...options, neural: 0.004 };
  await build({ ...small, model: path('whole') });
  const interrupted: Progress = {
    ...silentProgress,
    stage: (name, work) =>
      work((done) => {
        if (name === 'Training networks' && done > 0.3) throw new Error('interrupted');
      }),
  };
  await expect(build({ ...small, model: path('resumed') }, interrupted)).rejects.toThrow('interrupted');
  const run = vi.spyOn(threads, 'run');
  await build({ ...small, model: path('resumed') });
  expect(run.mock.calls.filter(([task]) => task === 'trainStretch').length).toBeLessThan(4);
  expect(await networksOf(path('resumed'))).toBe(await networksOf(path('whole')));
}, 120_000);
