import { readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildTriangulated } from '../../../src/build/pivot/build-triangulated.ts';
import { fitSelection } from '../../../src/build/pivot/fit-selection.ts';
import { Pivot } from '../../../src/build/pivot/pivot.ts';
import { silentProgress } from '../../../src/build/progress.ts';
import {
  locateDirection,
  manifestPath,
  objectsPath,
  readManifest,
} from '../../../src/build/publish/model-folder.ts';
import { namesOf } from '../../../src/build/publish/staging.ts';
import { UNTUNED } from '../../../src/core/decode/features/features.ts';
import { createManifest, findDirection, type Selection } from '../../../src/core/model/manifest.ts';
import { findLegs } from '../../../src/core/model/route.ts';
import { Corrections, openTranslator, type TranslateOptions } from '../../../src/index.ts';
import { runReibun } from '../../support/run-program.ts';
import { TOY_ZH_ES, toyLegs } from '../../support/toy-legs.ts';

const isHeldOut = (index: number) => index > 30 && index % 7 === 0;
const { model, write, build, threads } = toyLegs((index) => !isHeldOut(index));
const choice = { from: 'zh', via: 'en', to: 'es', model };
const HELD_OUT = TOY_ZH_ES.filter((_, index) => isHeldOut(index)).map(([source, target]) => ({
  source,
  target,
}));
/** They have none of the words of shopping. */
const OWN_PAIRS = TOY_ZH_ES.filter(([zh], index) => !isHeldOut(index) && !/[买卖茶]/.test(zh));

const open = () => openTranslator({ from: 'zh', to: 'es', model });
const one = async (text: string, options?: TranslateOptions) =>
  (await (await open()).translate([text], options))[0];
const buildDirect = (via?: string) =>
  build({ to: 'es', columns: 'zh,es', train: [write('own.tsv', OWN_PAIRS)], model, via });

describe('triangulation', () => {
  test('alone, it translates by one decoding, and leaves the legs as they were', async () => {
    const before = (await readManifest(model)).directions;
    await buildTriangulated({ ...choice, weights: UNTUNED }, threads, silentProgress);
    const translations = await (await open()).translate(HELD_OUT.map(({ source }) => source));
    const right = translations.filter(({ text, via }, at) => text === HELD_OUT[at].target && !via);
    expect(right.length / HELD_OUT.length).toBeGreaterThan(0.8);
    expect((await one('我们在伦敦买 {name} 和35美元。')).text).toMatch(/\{name\}.*35 dólares/);
    const { directions } = await readManifest(model);
    expect(directions.slice(0, 2)).toEqual(before);
    expect(directions[2].credits).toEqual(expect.arrayContaining(['First', 'Second']));
  });

  test("a rule's example is the first leg's", async () => {
    const [{ rules }] = (await one('我们在伦敦买咖啡。', { explain: true })).explanation!;
    const rule = rules.find(({ source }) => source.includes('咖啡'))!;
    expect(rule.target).toContain('café');
    expect(rule.example).toMatchObject({ corpus: 'zh-en.tsv', target: expect.stringContaining('coffee') });
  });

  test('beside pairs of its own, it supplies what they lack, under features of its own', async () => {
    await buildDirect('en');
    const { text, explanation } = await one('他们买茶。', { explain: true });
    expect(text).toBe('Ellos compran té.');
    expect(explanation![0].rules.find(({ source }) => source.includes('茶'))!.features.triangulated).toBe(1);
    expect(new Set(readdirSync(objectsPath(model)))).toEqual(namesOf((await readManifest(model)).directions));
  });

  test("dev pairs that a leg's corpus has are not tuned on", async () => {
    const pivot = await Pivot.open(choice, threads, silentProgress);
    const seen = { source: '汤姆住在北京', target: 'Tom reside en Pekín.' };
    expect(pivot.unseen([seen, { source: '你好', target: 'Tom vive en Pekín.' }, HELD_OUT[0]])).toEqual([
      HELD_OUT[0],
    ]);
  });

  test('a missing leg is named before any work', async () => {
    const { stderr, code } = await runReibun(
      'build',
      '--from',
      'es',
      '--to',
      'zh',
      '--via',
      'en',
      '--model',
      model,
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining('does not translate es→en')]);
  });
});

describe('selection', () => {
  const SHOPPING = '他们卖茶。';
  const select = async (selection: Selection | undefined) => {
    const manifest = await readManifest(model);
    findDirection(manifest, 'zh', 'es').selection = selection;
    writeFileSync(manifestPath(model), JSON.stringify(createManifest(manifest.directions)));
  };
  const fit = async (dev: typeof HELD_OUT) => {
    const legs = findLegs(await readManifest(model), 'zh', 'en', 'es');
    return fitSelection(
      { ...(await locateDirection(model, 'zh', 'es', 'none')), legs },
      dev,
      threads,
      silentProgress,
    );
  };

  test('a direction that was built without a pivot never uses one', async () => {
    await buildDirect();
    const { text, via } = await one(SHOPPING, { effort: 'best' });
    expect([text.includes('té'), via]).toEqual([false, undefined]);
  });

  test('is not fitted where transfer gains nothing', async () => {
    const own = await (await open()).translate(HELD_OUT.map(({ source }) => source));
    expect(await fit(HELD_OUT.map(({ source }, at) => ({ source, target: own[at].text })))).toBeUndefined();
  });

  test('is fitted to take the transfer where that is better, a sentence at a time', async () => {
    await select(await fit(HELD_OUT));
    expect(await one(`汤姆住在北京。<b>${SHOPPING}</b>`, { format: 'html', effort: 'best' })).toMatchObject({
      text: 'Tom vive en Pekín. <b>Ellos ofertan té.</b>',
      via: 'en',
    });
    expect((await one('汤姆住在北京。')).via).toBeUndefined();
  });

  test('tries the transfer only when unsure, but always at the best effort and never at the fast', async () => {
    const viaAt = async (effort: TranslateOptions['effort']) => (await one(SHOPPING, { effort })).via;
    await select({ via: 'en', below: 0, weights: { bias: 1 } });
    expect([await viaAt('default'), await viaAt('best')]).toEqual([undefined, 'en']);
    await select({ via: 'en', below: 1, weights: { bias: 1 } });
    expect([await viaAt('default'), await viaAt('fast')]).toEqual(['en', undefined]);
  });

  test('never overrules what a correction taught', async () => {
    const corrections = new Corrections();
    corrections.add(
      await (
        await open()
      ).align({ text: '他们在伦敦需要牛奶。', translation: 'Ellos necesitan horchata en Londres.' }),
    );
    const { text, via } = await one('我们在伦敦需要牛奶。', { corrections });
    expect([text, via]).toEqual([expect.stringContaining('horchata'), undefined]);
  });
});
