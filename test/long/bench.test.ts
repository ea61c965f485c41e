import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outsideEnv } from '../support/cli.ts';
import { ROOT } from '../support/machine.ts';

function bench(...args) {
  const options = { cwd: ROOT, env: outsideEnv(), encoding: 'utf8', stdio: 'pipe' };
  return JSON.parse(execFileSync(process.execPath, ['--import', 'tsx', 'bench/main.ts', '--json', ...args], options))
    .rows;
}

test('the benchmark prints the rows asked for, and refuses a name that it lacks', () => {
  expect(bench('--no-peer', '--rounds', '1', '--only', 'step-quick-vit', 'import-1000')).toMatchObject(
    ['step-quick-vit', 'import-1000'].map((name) => ({ name, ours: expect.any(Number), peer: null, speedup: null })),
  );
  expect(() => bench('--only', 'steps')).toThrow('No row');
});

// The benchmark installs this the first time that it is run.
test.skipIf(!existsSync(join(ROOT, '.ladder/peers/bin/python')))(
  "every model that PyTorch has too gives PyTorch's loss and gradients",
  () => {
    const names = ['direct', 'projection', 'recurrent', 'forecasting', 'centerpoint', 'vit'];
    const rows = bench('--modes', 'eager', '--only', ...names.map((name) => `step-quick-${name}`));
    expect(rows).toHaveLength(names.length);
    for (const { name, details } of rows)
      expect(Math.max(details.peerError.loss, details.peerError.gradient), name).toBeLessThan(1e-4);
  },
);
