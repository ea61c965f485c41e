// What this machine offers. A test that needs what is absent is skipped, unless .ci/run has promised everything.
import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function newFolder(files = {}, name = 'work') {
  const folder = join(mkdtempSync(join(process.env.LADDER_TEST_FOLDER, 't')), name);
  mkdirSync(folder);
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}

function needed(what, path) {
  if (!path && process.env.LADDER_TEST_EVERYTHING) throw new Error(`${what} is not installed.`);
  return path;
}

export function program(name) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  return needed(name, folders.map((folder) => join(folder, name)).find(existsSync));
}

/** Points WebGPU at the software GPU that comes with Debian's Chromium. */
export function useSwiftShader() {
  const driver = needed('SwiftShader', ['/usr/lib/chromium/vk_swiftshader_icd.json'].find(existsSync));
  if (driver) Object.assign(process.env, { VK_ICD_FILENAMES: driver, XDG_RUNTIME_DIR: process.env.LADDER_TEST_FOLDER });
  return driver !== undefined;
}

/** Recordings that may not be redistributed, if they lie beside the checkout. */
export function realData(name) {
  return [join(ROOT, '../shared/data', name)].find(existsSync);
}
