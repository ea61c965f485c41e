import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import { PUBLIC_PLAN } from '../../db/public-copy.ts';
import { readRecords } from '../../db/records.ts';
import { loadSnapshot, writeSnapshot } from '../../db/snapshot.ts';
import type { Finding } from '../site/input.ts';
import { type PlanOptions, requireOwnFolder, studyFolder } from './locate.ts';
import { print, say } from './print.ts';
import { problemsIn, render } from './render.ts';
import { recordedSource, type SiteSource, snapshotFile } from './source.ts';
import { pageFiles } from './stage.ts';

export async function freeze(study: string, options: PlanOptions): Promise<void> {
  const folder = studyFolder(study);
  requireOwnFolder(folder);
  const file = snapshotFile(folder);
  const { results, ...recorded } = await recordedSource(study, options, false);
  const source = { ...recorded, isPublished: true };
  const { design, executions } = results;
  const earlier = earlierSource(source, file);
  const earlierProfile = earlier && readRecords(earlier.records, PUBLIC_PLAN).design.profile;
  if (earlier && earlierProfile !== design.profile && options.profile === undefined) {
    throw new UserError(
      `${file} holds the profile "${earlierProfile}", but the latest run is of "${design.profile}".`,
      `Say which to freeze: --profile ${earlierProfile} or --profile ${design.profile}.`,
    );
  }

  // A claim is evaluated where it stands in its page, so the pages are rendered against both sets of records.
  const hasPages = pageFiles(folder).some((name) => name.endsWith('.mdx'));
  const findingsOf = async (each?: SiteSource): Promise<Finding[]> =>
    each && hasPages
      ? render(each, { base: '/', buildsArticles: true, linksArticles: true }, (_, findings) => findings)
      : [];
  const now = await findingsOf(source);
  const claims = now.filter((finding) => finding.kind === 'claim');
  const before = (claims.length > 0 ? await findingsOf(earlier) : []).filter((finding) => finding.kind === 'claim');
  const changed = claims
    .map(({ at, claim, status, evidence }) => {
      const was = before.find((other) => other.at === at && other.claim === claim)?.status ?? 'not run';
      return { at: join(folder, at), claim, was, now: status, evidence };
    })
    .filter((each) => each.was !== each.now);

  mkdirSync(folder, { recursive: true });
  writeSnapshot(file, source.records);
  const problems = problemsIn(now, source);
  print(options, { snapshot: file, executions: executions.length, changed, problems }, () => [
    `Froze ${counted(executions.length, 'execution')} of the profile "${design.profile}" in ${file}.`,
    ...changed.map((each) =>
      `${each.at}: ${each.claim} was ${each.was} and is now ${each.now}. ${each.evidence}`.trim(),
    ),
    ...(claims.length > 0 && changed.length === 0 ? ['No claim changed its status.'] : []),
    ...(problems.length > 0
      ? [
          `The published build will fail until ${counted(problems.length, 'thing')} in the pages ${problems.length > 1 ? 'are' : 'is'} mended.`,
        ]
      : []),
  ]);
}

function earlierSource(source: SiteSource, file: string): SiteSource | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return { ...source, records: loadSnapshot(file) };
  } catch (error) {
    // A damaged snapshot is replaced; one from a newer Ladder is not.
    if (!(error instanceof UserError) || error.message.includes('newer Ladder')) throw error;
    say(`The snapshot that is there cannot be read, so no claim is compared with it.`);
    return undefined;
  }
}
