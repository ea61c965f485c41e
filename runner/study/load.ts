import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createJiti } from 'jiti';
import { messageOf, UserError } from '../../common/errors.ts';
import { validated } from '../../common/validate.ts';
import { IMPORTED, SCRATCH } from '../../db/design.ts';
import { type Study, studySchema } from './define.ts';

const STUDY_FILE = 'study.ts';

/** `modules` are what the study may import from Ladder by name, wherever its folder lies. */
export async function loadStudy(folder: string, modules: Record<string, unknown>): Promise<Study> {
  const file = join(folder, STUDY_FILE);
  if (!existsSync(file))
    throw new UserError(`There is no ${file}.`, `Give a study's name or the folder that holds its ${STUDY_FILE}.`);
  const loader = createJiti(import.meta.url, { virtualModules: modules, moduleCache: false });
  const loaded = await loader.import<{ default?: unknown }>(file).catch((error: unknown) => {
    // The loader keeps each statement on its line, so the stack says where in the study it went wrong.
    const line = (error as Error).stack?.split(`${file}:`)[1]?.match(/^\d+/);
    throw new UserError(
      `${file}${line ? `:${line}` : ''}: ${messageOf(error).split('\n')[0].trim()}`,
      'Mend the file and run again.',
    );
  });
  if (!('default' in loaded))
    throw new UserError(`${file} exports no study.`, 'End it with `export default defineStudy({...})`.');
  return checkedStudy(loaded.default, folder);
}

export function checkedStudy(definition: unknown, folder: string): Study {
  const file = join(folder, STUDY_FILE);
  const fix = 'Correct it there; docs/studies.md lists every key.';
  const study = { ...validated(studySchema, definition, file, fix), name: basename(folder), folder, file };
  const refuse = (problem: string, remedy: string): never => {
    throw new UserError(`${file}: ${problem}`, remedy);
  };

  const arms = Object.keys(study.arms);
  if (arms.includes(SCRATCH))
    refuse(`"${SCRATCH}" is the reference with no pre-training, which every study has.`, 'Remove or rename that arm.');
  for (const [key, names] of Object.entries({ ladder: study.ladder, sideEdges: study.sideEdges.flat() })) {
    const unknown = names.find((arm) => !arms.includes(arm));
    if (unknown !== undefined)
      refuse(
        `"${key}" names the arm "${unknown}", which does not exist.`,
        `Add it to "arms", or use one of: ${arms.join(', ')}.`,
      );
  }
  if (Object.keys(study.profiles).length === 0) {
    if (Object.values(study.tracks).some(({ trainers }) => trainers))
      refuse('"profiles" is missing.', 'A study with trainers needs one, with its checkpoints and seeds.');
    study.profiles[IMPORTED] = { checkpoints: [], seeds: [], tracks: {}, settings: {}, resources: {} };
  }
  const tracks = Object.keys(study.tracks);
  for (const [name, profile] of Object.entries(study.profiles)) {
    const unknown = Object.keys(profile.tracks).find((track) => !tracks.includes(track));
    if (unknown !== undefined)
      refuse(
        `the profile "${name}" names the track "${unknown}", which does not exist.`,
        `Use one of: ${tracks.join(', ')}.`,
      );
  }
  return study;
}
