import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { digestOf, filesUnder } from '../../common/files.ts';
import { validated } from '../../common/validate.ts';
import { counted } from '../../common/words.ts';
import { fingerprintFiles } from './fingerprint.ts';
import type { DataSource } from './parts.ts';

const options = z.strictObject({
  /** What the site calls the data. */
  name: z.string().min(1),
  /** Relative to the study; --data takes its place. Leave it out if the trainers make their own data. */
  path: z.string().optional(),
  isSimulated: z.boolean().default(false),
});

/** Data that only the study's own trainers read. Their jobs get its `folder` and the study's data `settings`. */
export function dataFolder(given: z.input<typeof options>): DataSource {
  const { name, path, isSimulated } = validated(options, given, 'dataFolder', 'Correct its options.');
  return {
    async prepare(settings, { studyFolder, cache, ...context }) {
      const folder = context.folder ?? (path === undefined ? null : resolve(studyFolder, path));
      if (folder !== null && !existsSync(join(folder, '/'))) {
        throw new UserError(`There is no folder ${folder}.`, 'Correct --data, or the "path" of the data in study.ts.');
      }
      const files = folder === null ? [] : filesUnder(folder);
      const fingerprint = digestOf([settings, folder && fingerprintFiles(folder, files, cache)]);
      const summary = folder === null ? 'made by the trainers' : counted(files.length, 'file');
      return {
        input: { folder, settings },
        fingerprint,
        isSimulated,
        name: context.folder ? basename(context.folder) : name,
        summary,
      };
    },
  };
}
