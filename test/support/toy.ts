// A study whose trainer is a small script that can be told to go wrong in every way that a real one does.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { merged } from '../../runner/study/settings.ts';
import { json, ladder } from './cli.ts';
import { newFolder } from './machine.ts';

const TRAINER = readFileSync(new URL('toy-trainer.mjs', import.meta.url));
export const trainer = { command: [process.execPath, 'train.mjs'], files: ['train.mjs'] };

const BASE = {
  title: 'Toy',
  factors: { gain: { settings: ['gain'] }, fault: { settings: ['fault'] } },
  arms: { a: {}, b: { settings: { gain: 2 } } },
  ladder: ['a', 'b'],
  settings: { pretrain: { gain: 1, steps: 4, pause: 0, fault: '' }, finetune: { pause: 0, fault: '' } },
  tracks: { main: { source: 'SOURCE', trainers: { pretrain: trainer, finetune: trainer }, metrics: { score: {} } } },
  profiles: { quick: { checkpoints: [2, 4], seeds: [{ pretrain: 0, finetune: [1, 2] }] } },
};

/** By default: 2 pre-trainings and 10 fine-tunings in 5 cells. */
export function toyStudy(
  changes = {},
  { files = {}, name = 'toy', source = "{ name: 'toys', isSimulated: true }" } = {},
) {
  const folder = newFolder({ 'train.mjs': TRAINER, ...files }, name);
  const home = join(newFolder({}, name), 'home');
  const define = (more) => {
    const definition = JSON.stringify(merged(BASE, changes, more)).replaceAll(
      '"SOURCE"',
      () => `dataFolder(${source})`,
    );
    writeFileSync(
      join(folder, 'study.ts'),
      `import { dataFolder, defineStudy } from 'study-ladder';\nexport default defineStudy(${definition});`,
    );
  };
  define({});
  const args = (command, ...more) => [command, folder, '--home', home, ...more];
  return {
    folder,
    home,
    define,
    args,
    runArgs: (...more) => args('run', '--no-site', ...more),
    run: (...more) => ladder(args('run', '--no-site', ...more)),
    status: () => json(args('status')),
    /** While this file exists, a trainer with the fault "wait" waits. */
    gate: join(folder, 'gate'),
  };
}

/** The ids of the live processes that a trainer of this home is or has started. */
export function trainersOf(home) {
  return readdirSync('/proc')
    .filter((pid) => {
      try {
        return readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`LADDER_EXECUTION=${home}/`);
      } catch {
        return false;
      }
    })
    .map(Number);
}
