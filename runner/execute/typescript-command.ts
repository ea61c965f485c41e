import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** The command that runs one of Ladder's own TypeScript files, from any folder, on the Node that is running now. */
export function typeScriptCommand(file: URL): string[] {
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx'));
  return [process.execPath, '--import', loader.href, fileURLToPath(file)];
}
