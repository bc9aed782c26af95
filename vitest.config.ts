import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The starter model takes minutes to build, so it starts first and the other files run beside it. */
class StarterFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isStarter = ({ moduleId }: TestSpecification): number =>
      Number(moduleId.endsWith('/starter.test.ts'));
    return (await super.sort(files)).sort((a, b) => isStarter(b) - isStarter(a));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    sequence: { sequencer: StarterFirst },
    // Node runs the source as it does for users; Vite's module wrappers slow the hot loops severalfold.
    experimental: { viteModuleRunner: false, nodeLoader: false },
  },
});
