import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../db/open.ts';
import { PUBLIC_PLAN, publicCopy } from '../../db/public-copy.ts';
import { loadSnapshot, restoreSnapshot } from '../../db/snapshot.ts';
import { newFolder, ROOT } from '../support/machine.ts';

test('freezing a home that was started from a snapshot loses none of its steps', () => {
  const stepsIn = ({ $client }) => $client.prepare('select count(*) from steps group by execution_id').pluck().all();
  const snapshot = loadSnapshot(join(ROOT, 'content/motion/snapshot.jsonl'));
  // The most that a fine-tuning keeps is the count that a second thinning would halve.
  expect(stepsIn(snapshot)).toContain(25);

  const home = openDatabase(join(newFolder(), 'runs.sqlite'));
  restoreSnapshot(snapshot, home);
  expect(stepsIn(publicCopy(home, PUBLIC_PLAN, { keepRunning: false }))).toEqual(stepsIn(snapshot));
});
