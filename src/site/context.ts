/** What every page is rendered from. The development server renders again when the records are replaced. */
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { digestOf } from '../../common/files.ts';
import { type Database, openToRead } from '../../db/open.ts';
import { PUBLIC_PLAN } from '../../db/public-copy.ts';
import { readRecords } from '../../db/records.ts';
import { Results } from '../analysis/results.ts';
import { FINDINGS_FILE, type Finding, INPUT_FILE, RECORDS_FILE, type SiteInput } from './input.ts';
import { SupplementIndex } from './supplement-index.ts';

export interface Site extends SiteInput {
  database: Database;
  results: Results;
  supplement: SupplementIndex;
  /** Names this state of the records, for citing. */
  recordsId: string;
}

let loaded: { site: Site; stamp: number } | undefined;

export function currentSite(): Site {
  const stamp = statSync(RECORDS_FILE).mtimeMs;
  if (loaded?.stamp !== stamp) {
    const database = openToRead(RECORDS_FILE);
    const results = new Results(readRecords(database, PUBLIC_PLAN));
    const input: SiteInput = JSON.parse(readFileSync(INPUT_FILE, 'utf8'));
    const recordsId = digestOf([
      results.design,
      results.executions.map(({ id, status, metrics }) => [id, status, metrics]),
    ]).slice(0, 12);
    loaded = { site: { ...input, database, results, supplement: new SupplementIndex(results), recordsId }, stamp };
  }
  return loaded.site;
}

/** The build goes on, so that the author hears of every problem at once. */
export function report(finding: Finding): void {
  appendFileSync(FINDINGS_FILE, `${JSON.stringify(finding)}\n`);
}
