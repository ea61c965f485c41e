import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { digestOf, digestOfFile, filesUnder } from '../../common/files.ts';
import type { Equivalence } from '../../db/design.ts';
import type { Trainer } from './parts.ts';

/** Python rewrites these whenever it runs. */
const BYTECODE = /(^|\/)__pycache__\//;

/** A trainer's declared revision, or else a hash of its command and of its files as they are now. */
export function revisionOf(
  { command, files = [], revision }: Pick<Trainer, 'command' | 'files' | 'revision'>,
  studyFolder: string,
): string {
  if (revision !== undefined) return revision;
  const contents = files.map((name) => {
    const path = resolve(studyFolder, name);
    if (!existsSync(path))
      throw new UserError(
        `A trainer lists the file ${path}, which does not exist.`,
        'Correct its "files" in study.ts.',
      );
    return filesUnder(path)
      .filter((file) => !BYTECODE.test(file))
      .map((file) => [file, digestOfFile(resolve(path, file))]);
  });
  return digestOf([command, contents]).slice(0, 12);
}

/** A revision and all that it is declared equivalent to, the earliest first. */
export function equivalentsOf(revision: string, equivalences: readonly Equivalence[]): string[] {
  const link = equivalences.find(({ later }) => later === revision);
  return [
    ...(link
      ? equivalentsOf(
          link.earlier,
          equivalences.filter((other) => other !== link),
        )
      : []),
    revision,
  ];
}

/** Throws if a trainer's files are no longer those of the revision that was planned. */
export function requireUnchanged(
  { command, files }: Pick<Trainer, 'command' | 'files'>,
  revision: string,
  studyFolder: string,
): void {
  if (!files || revisionOf({ command, files }, studyFolder) === revision) return;
  throw new UserError(
    `The trainer's files (${files.join(', ')}) changed after it was planned.`,
    'Run again to plan with them as they are.',
  );
}
