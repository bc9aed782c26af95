import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ObjectCache } from '../../../src/core/model/object-cache.ts';
import type { Wait } from '../../../src/core/model/quota.ts';

const patiently: Wait = (work) => work;
const givingUp: Wait = () => Promise.reject(new Error('gave up'));
const never = () => new Promise<never>(() => {});
const sized = (bytes: number) => async () => ({ value: { bytes }, bytes });
const createCache = () => new ObjectCache({ keptBytes: 100, pinnedBytes: 10 });

test('evicts the least recently used when over its bytes', async () => {
  const cache = createCache();
  for (const key of ['a', 'b', 'a', 'c']) await cache.load(key, sized(40), patiently);
  expect(['a', 'b', 'c'].filter((key) => cache.get(key))).toEqual(['a', 'c']);
});

test('frees an evicted buffer at once, unless it is in use', async () => {
  const cache = createCache();
  const buffers = { used: new ArrayBuffer(60), idle: new ArrayBuffer(60), kept: new ArrayBuffer(60) };
  await cache.using(['used'], async () => {
    for (const [key, disposable] of Object.entries(buffers)) {
      await cache.load(key, async () => ({ value: {}, bytes: 60, disposable }), patiently);
    }
  });
  expect(Object.values(buffers).map((buffer) => buffer.detached)).toEqual([false, true, false]);
});

test('callers at once share one read', async () => {
  const cache = createCache();
  const read = vi.fn<ReturnType<typeof sized>>(sized(1));
  const [first, second] = await Promise.all([
    cache.load('a', read, patiently),
    cache.load('a', read, patiently),
  ]);
  expect(first).toBe(second);
  expect(read).toHaveBeenCalledOnce();
});

test('a failed read is forgotten', async () => {
  const cache = createCache();
  await expect(cache.load('a', () => Promise.reject(new Error('down')), patiently)).rejects.toThrow('down');
  expect(await cache.load('a', sized(1), patiently)).toEqual({ bytes: 1 });
});

test('a read whose caller died is forgotten when another gives up on it', async () => {
  const cache = createCache();
  void cache.load('a', never, patiently);
  await expect(cache.load('a', sized(1), givingUp)).rejects.toThrow('gave up');
  expect(await cache.load('a', sized(1), patiently)).toEqual({ bytes: 1 });
});

test('pins whose holder died are freed when another gives up on them', async () => {
  const { pins } = createCache();
  void pins.hold(10, never, patiently);
  await expect(pins.hold(1, async () => 'ran', givingUp)).rejects.toThrow('gave up');
  expect(await pins.hold(10, async () => 'ran', givingUp)).toBe('ran');
});

test('pins stay within the limit, in order, whatever fails', async () => {
  const claims = fc.array(fc.record({ amount: fc.integer({ min: 1, max: 15 }), fails: fc.boolean() }));
  await fc.assert(
    fc.asyncProperty(claims, fc.scheduler(), async (wanted, scheduler) => {
      const { pins } = createCache();
      const started: number[] = [];
      let held = 0;
      let overLimit = false;
      const holds = wanted.map(({ amount, fails }, index) => {
        const work = async () => {
          started.push(index);
          overLimit ||= held > 0 && held + amount > 10;
          held += amount;
          await scheduler.schedule(Promise.resolve());
          held -= amount;
          if (fails) throw new Error('failed');
        };
        return pins.hold(amount, work, patiently);
      });
      await scheduler.waitFor(Promise.allSettled(holds));
      expect(overLimit).toBe(false);
      expect(started).toEqual([...wanted.keys()]);
    }),
    { seed: 1 },
  );
});
