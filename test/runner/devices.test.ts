import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { typeScriptCommand } from '../../runner/execute/typescript-command.ts';
import { findingOf } from '../../src/cli/devices.ts';
import { executionsIn, json, refusal, succeeds, until } from '../support/cli.ts';
import { tinyStudy } from '../support/lidar.ts';
import { newFolder, useSwiftShader } from '../support/machine.ts';
import { toyStudy } from '../support/toy.ts';

const hasSwiftShader = useSwiftShader();
const NO_DRIVER = { env: { VK_ICD_FILENAMES: '/none.json', VK_DRIVER_FILES: '/none.json' } };

describe('ladder doctor', () => {
  test('says what to install for each device that is missing', async () => {
    expect(await json(['doctor'], NO_DRIVER)).toMatchObject({
      auto: 'cpu',
      devices: [
        { device: 'cpu', isUsable: true },
        { device: 'webgpu', isUsable: false, says: expect.stringContaining('libvulkan1') },
        { device: 'cuda', isUsable: false, says: expect.stringContaining('cuDNN') },
      ],
    });
  });

  test('takes a device that outruns a core for a GPU', () => {
    expect([5000, 50].map((gflops) => findingOf('webgpu', { gflops }, { gflops: 100 }).isUsable)).toEqual([
      true,
      false,
    ]);
  });
});

test.skipIf(!hasSwiftShader)('--device auto passes over a software GPU that works, and says what it took', async () => {
  expect((await json(['doctor'])).devices[1]).toMatchObject({ isUsable: false, gflops: expect.any(Number) });
  const study = toyStudy();
  expect((await succeeds(study.runArgs('--arm', 'scratch', '--device', 'auto'))).stderr).toContain('Device: cpu.');
  expect(executionsIn(study.home).map(({ device }) => device)).toEqual(['cpu', 'cpu']);
});

test('--device auto is refused on Slurm, whose nodes it cannot see', async () => {
  expect(await refusal(toyStudy().runArgs('--device', 'auto', '--executor', 'slurm'))).toContain('Give --device cpu');
});

test('--device cuda spreads executions over the GPUs, and without its provider says what to install', async () => {
  const study = toyStudy({ settings: { finetune: { fault: 'wait' } } }, { files: { gate: '' } });
  const run = succeeds(study.runArgs('--arm', 'scratch', '--device', 'cuda', '--workers', 2), {
    env: { CUDA_VISIBLE_DEVICES: '3,5' },
  });
  await until(() => executionsIn(study.home).length === 2);
  rmSync(study.gate);
  await run;
  expect(executionsIn(study.home).map(({ gpus }) => gpus)).toEqual(['["3"]', '["5"]']);
  expect(
    await refusal(['run', tinyStudy(), '--arm', 'scratch', '--device', 'cuda', '--no-site', '--home', newFolder()]),
  ).toContain('CUDA provider is not installed');
});

describe('a trainer that runs out of memory names the setting to lower', () => {
  // No machine has the address space for the first, and no WebGPU buffer holds the second.
  test.each([
    ['cpu', { side: 2 ** 24, batchSize: 4 }, '"batchSize" from 4'],
    ['cpu', { side: 2 ** 50, batchSize: 1, rays: { count: 512 } }, '"rays.count" from 512'],
    ...(hasSwiftShader ? [['webgpu', { side: 40_000, batchSize: 2 }, '"batchSize" from 2']] : []),
  ])('on %s with %j', (device, settings, setting) => {
    const folder = newFolder({ 'job.json': JSON.stringify({ stage: 'pretrain', revision: '1', device, settings }) });
    const [program, ...args] = typeScriptCommand(new URL('../support/greedy-trainer.ts', import.meta.url));
    const { status, stderr } = spawnSync(program, [...args, 'greedy'], {
      env: { ...process.env, LADDER_EXECUTION: folder },
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`Lower the setting ${setting}`)]);
  });
});
