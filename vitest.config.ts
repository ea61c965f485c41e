import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/scratch-folder.ts',
    // Many tests wait on processes of their own, so one worker more than there are cores keeps them all busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
