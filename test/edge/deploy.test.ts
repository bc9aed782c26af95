import { expect, test } from 'vitest';
import { BUNDLE_BUDGET_BYTES, deployedBytes } from '../../bench/bundle.ts';

test('wrangler accepts the project, and the bundle is within its budget', async () => {
  expect(await deployedBytes()).toBeLessThan(BUNDLE_BUDGET_BYTES);
});
