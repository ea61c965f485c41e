import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../common/errors.ts';
import { LOG_FILE } from '../../runner/execute/contract.ts';
import { type CommonOptions, openHome } from './locate.ts';
import { print, say } from './print.ts';

export async function logs(id: number, options: CommonOptions): Promise<void> {
  const home = openHome(options);
  const attempt = home.ledger.get(id);
  if (!attempt)
    throw new UserError(
      `${home.path} has no execution ${id}.`,
      '`ladder status` and the supplement give their numbers.',
    );
  const [status, cause, folder] = [home.ledger.statusOf(attempt), home.ledger.causeOf(attempt), home.folderOf(attempt)];
  const file = join(folder, LOG_FILE);
  const log = existsSync(file) ? file : null;
  if (options.json) return print(options, { id, status, cause, folder, log }, () => []);
  if (log) await pipeline(createReadStream(log), process.stdout, { end: false });
  say(`Execution ${id}: ${status}. ${cause ? `${cause}\n` : ''}Its folder is ${folder}`);
}
