/** Where a command takes its records from: a home, the study's snapshot, or nowhere yet. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import { type Database, openDatabase } from '../../db/open.ts';
import { recordPlan } from '../../db/plans.ts';
import { PUBLIC_PLAN, publicCopy } from '../../db/public-copy.ts';
import { loadSnapshot, restoreSnapshot, SNAPSHOT_FILE } from '../../db/snapshot.ts';
import type { Home } from '../../runner/execute/home.ts';
import { latestPlan, nothingRecorded, openHome, openStudy, type PlanOptions, studyFolder } from './locate.ts';
import { say } from './print.ts';

export interface SourceOptions extends PlanOptions {
  published?: boolean;
}

/** What a site is built from. */
export interface SiteSource {
  studyFolder: string;
  /** A public copy. */
  records: Database;
  isPublished: boolean;
}

export function snapshotFile(folder: string): string {
  return join(folder, SNAPSHOT_FILE);
}

/** For commands that are of no use without results. */
export function recordedSource(study: string, options: SourceOptions): { database: Database; planId: number } {
  if (options.published) return { database: requireSnapshot(studyFolder(study)), planId: PUBLIC_PLAN };
  const home = openHome(options);
  const planId = latestPlan(home, study, options);
  if (planId === undefined) throw nothingRecorded(home, study, options);
  return { database: home.database, planId };
}

export function sourceOfPlan(home: Home, folder: string, planId: number): SiteSource {
  return { studyFolder: folder, records: publicCopy(home.database, planId, { keepRunning: true }), isPublished: false };
}

/** A study with no records still has a site: its design, with every result marked as not run. */
export async function siteSource(study: string, options: SourceOptions): Promise<SiteSource> {
  const folder = studyFolder(study);
  if (options.published) {
    if (existsSync(snapshotFile(folder)))
      return { studyFolder: folder, records: loadSnapshot(snapshotFile(folder)), isPublished: true };
  } else {
    const home = openHome(options);
    const planId = latestPlan(home, study, options);
    if (planId !== undefined) return sourceOfPlan(home, folder, planId);
    if (options.data !== undefined) throw nothingRecorded(home, study, options);
  }

  const { designOf } = await import('../../runner/study/design.ts');
  const definition = await openStudy(study);
  const design = designOf(definition, options.profile ?? Object.keys(definition.profiles)[0]);
  say(
    `${options.published ? `There is no ${snapshotFile(folder)}` : 'Nothing has been run'} yet, so the site will show no results.`,
  );
  const records = openDatabase(':memory:');
  recordPlan(records, { design, recipes: [], slots: [] });
  return { studyFolder: folder, records, isPublished: false };
}

export function thaw(home: Home, folder: string): void {
  const added = restoreSnapshot(requireSnapshot(folder), home.database);
  home.ledger.refresh();
  say(`Took ${counted(added, 'execution')} from ${snapshotFile(folder)}.`);
}

function requireSnapshot(folder: string): Database {
  if (existsSync(snapshotFile(folder))) return loadSnapshot(snapshotFile(folder));
  throw new UserError(`There is no ${snapshotFile(folder)}.`, 'Write it with `ladder freeze`.');
}
