import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ladder-test-')));
  process.env.LADDER_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
