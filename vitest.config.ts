import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    // Node runs the source as it does for users; Vite's module wrappers slow the hot loops severalfold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
