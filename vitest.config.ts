import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'product', include: ['test/**/*.test.ts'], exclude: ['test/long/**'] } },
      // These train for minutes, or need a package registry and compile SQLite.
      { extends: true, test: { name: 'long', include: ['test/long/*.test.ts'], testTimeout: 900_000 } },
    ],
    silent: 'passed-only',
    globalSetup: 'test/support/scratch-folder.ts',
    // Many tests wait on processes of their own, so one worker more than there are cores keeps them all busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    testTimeout: 480_000,
    hookTimeout: 480_000,
  },
});
