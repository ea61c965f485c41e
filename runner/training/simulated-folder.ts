import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { cachedFolder, digestOf } from '../../common/files.ts';
import type { DataContext } from '../study/parts.ts';

/** Part of the cache key of simulated data: raise it when the same settings give other files. */
const REVISION = 1;

/** The folder in the cache that `write` fills from `settings`. `variant` is whatever else decides its content. */
export function simulatedFolder<Settings>(
  { cache, say }: Pick<DataContext, 'cache' | 'say'>,
  settings: Settings | undefined,
  variant: unknown,
  write: (into: string, settings: Settings) => void,
): Promise<string> {
  if (settings === undefined)
    throw new UserError('This profile has no data.', 'Give a folder with --data, or add the data setting "simulator".');
  return cachedFolder(join(cache, `simulated-${digestOf([REVISION, settings, variant])}`), async (into) => {
    say('Simulating scenes');
    write(into, settings);
  });
}

export function writeWithFolders(file: string, content: string | NodeJS.ArrayBufferView): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
