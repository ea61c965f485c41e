/** From what a user typed to a study's folder, a home and a plan. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from '../../common/errors.ts';
import type { Design } from '../../db/design.ts';
import { findPlans, type PlanFilter } from '../../db/plans.ts';
import { SNAPSHOT_FILE } from '../../db/snapshot.ts';
import { Home } from '../../runner/execute/home.ts';
import { recoverLocal } from '../../runner/execute/local.ts';
import { collectSlurm } from '../../runner/execute/slurm.ts';
import type { Study } from '../../runner/study/define.ts';
import type { DataFolder } from '../../runner/study/folders.ts';

export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface CommonOptions {
  home: string;
  json?: boolean;
}

export interface PlanOptions extends CommonOptions {
  profile?: string;
  data?: string[];
}

/** A bare name is looked for under content/, here and then in Ladder itself; anything else is a path. */
export function studyFolder(study: string): string {
  const isName = basename(study) === study && !study.startsWith('.');
  const candidates = isName
    ? [resolve('content', study), resolve(study), join(PACKAGE_ROOT, 'content', study)]
    : [resolve(study)];
  const found =
    candidates.find((folder) =>
      ['study.ts', SNAPSHOT_FILE, 'index.mdx'].some((file) => existsSync(join(folder, file))),
    ) ?? candidates[0];
  return found.endsWith('/study.ts') ? resolve(found, '..') : found;
}

/** A study that came inside the installed package can be run, but nothing is written into it. */
export function requireOwnFolder(folder: string): void {
  if (!folder.startsWith(PACKAGE_ROOT) || !PACKAGE_ROOT.includes('/node_modules/')) return;
  throw new UserError(
    `"${basename(folder)}" is a study that comes with Ladder.`,
    `Use another name, or copy ${folder} into content/ to make it yours.`,
  );
}

export function studyName(study: string): string {
  return basename(studyFolder(study));
}

export async function openStudy(study: string): Promise<Study> {
  const { loadStudy } = await import('../../runner/study/load.ts');
  const modules = {
    'study-ladder': await import('../../runner/index.ts'),
    'study-ladder/lidar': await import('../../runner/lidar/index.ts'),
    'study-ladder/motion': await import('../../runner/motion/index.ts'),
  };
  return loadStudy(studyFolder(study), modules);
}

/** A study's design as its study.ts gives it, by default at its first profile. */
export async function unrunDesign(study: string, profile?: string): Promise<Design> {
  const { designOf } = await import('../../runner/study/design.ts');
  const definition = await openStudy(study);
  return designOf(definition, profile ?? Object.keys(definition.profiles)[0]);
}

/** Opens a home and first settles what has ended unwatched, so that nothing dead is shown as running. */
export function openHome({ home: path }: CommonOptions, mayCreate = false): Home {
  const home = new Home(resolve(path), { mayCreate });
  recoverLocal(home);
  try {
    collectSlurm(home);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`Slurm jobs are shown as last seen. ${error.message}`);
  }
  return home;
}

/** One folder is one set of data, by whatever path it is reached. */
export function dataFoldersOf(data: readonly string[] = []): DataFolder[] {
  return data.map((given) => {
    const [, track, path = given] = (!existsSync(given) && /^([^=/]+)=(.+)$/.exec(given)) || [];
    return { track, folder: existsSync(path) ? realpathSync(path) : resolve(path) };
  });
}

/** What a run's folders are stored and found again as. */
export function dataKeyOf(data: readonly string[] | undefined): string | undefined {
  return data && [...new Set(dataFoldersOf(data).map(({ folder }) => folder))].sort().join('\n');
}

export function planFilter(study: string, { profile, data }: PlanOptions): PlanFilter {
  return { study: studyName(study), profile, dataFolder: dataKeyOf(data) };
}

export function latestPlan(home: Home, study: string, options: PlanOptions): number | undefined {
  return findPlans(home.database, planFilter(study, options))[0];
}

export function nothingRecorded(home: Home, study: string, { profile, data }: PlanOptions): UserError {
  const narrowed = `${profile ? ` at the profile "${profile}"` : ''}${data ? ` on ${data.join(' and ')}` : ''}`;
  return new UserError(
    `${home.path} has no results of the study "${studyName(study)}"${narrowed}.`,
    'Check its name, run it or import into it first, or give the --home that holds them.',
  );
}
