/** What lies where in an ONCE folder, and what a download lacks. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../../common/errors.ts';
import { counted } from '../../../common/words.ts';

const [LISTS, SEQUENCES, SCANS] = ['ImageSets', 'data', 'lidar_roof'];
const SEQUENCE_ID = /^\d{6}$/;
const MOST_NAMED = 12;

export function listFile(split: string): string {
  return `${LISTS}/${split}.txt`;
}

export function sequenceFile(id: string): string {
  return `${SEQUENCES}/${id}/${id}.json`;
}

export function scanFile(id: string, frameId: string): string {
  return `${SEQUENCES}/${id}/${SCANS}/${frameId}.bin`;
}

export function isOnceFolder(root: string): boolean {
  return sequenceFolders(root).length > 0 || splitsIn(root).includes('raw_small');
}

export function sequenceFolders(root: string): string[] {
  return namesIn(join(root, SEQUENCES)).filter((name) => SEQUENCE_ID.test(name));
}

export function splitsIn(root: string): string[] {
  return namesIn(join(root, LISTS)).flatMap((name) => /^([^.].*)\.txt$/.exec(name)?.[1] ?? []);
}

/** The sequences that a split lists, each once. */
export function readSplitList(root: string, split: string): string[] {
  const [file, known] = [join(root, listFile(split)), splitsIn(root)];
  if (!known.includes(split)) {
    throw new UserError(
      `There is no ${file}.`,
      known.length > 0
        ? `The splits there are ${known.join(', ')}.`
        : `Give the folder that holds ${SEQUENCES}/ and ${LISTS}/. The lists of sequences come with the ONCE devkit.`,
    );
  }
  const ids = new TextDecoder().decode(readFileSync(file)).split(/\s+/).filter(Boolean);
  const wrong = ids.find((id) => !SEQUENCE_ID.test(id));
  if (wrong === undefined && ids.length > 0) return [...new Set(ids)];
  throw new UserError(
    `${file} lists ${wrong === undefined ? 'nothing' : `${JSON.stringify(wrong.slice(0, 20))}, which is not a sequence`}.`,
    'Write one six-digit id per line, with its leading zeros, and save it as UTF-8.',
  );
}

function hasSequenceFile(root: string, id: string): boolean {
  return existsSync(join(root, sequenceFile(id)));
}

function hasScans(root: string, id: string): boolean {
  return namesIn(join(root, SEQUENCES, id, SCANS)).some((name) => name.endsWith('.bin'));
}

/** Names all that the sequences lack, split by split. */
export function requireDownloaded(root: string, splits: Record<string, string[]>, { needsScans = true } = {}): void {
  const lines = Object.entries(splits).flatMap(([split, ids]) => {
    const lacking = (what: string, has: typeof hasScans): string[] => {
      const some = ids.filter((id) => !has(root, id));
      const rest = some.length > MOST_NAMED ? ` and ${some.length - MOST_NAMED} more` : '';
      const share = `${some.length} of ${counted(ids.length, 'sequence')}`;
      return some.length > 0
        ? [`  ${split}: no ${what} for ${share}: ${some.slice(0, MOST_NAMED).join(', ')}${rest}`]
        : [];
    };
    return [
      ...lacking(`${sequenceFile('ID')} (poses and labels)`, hasSequenceFile),
      ...(needsScans ? lacking(`scans in ${SEQUENCES}/ID/${SCANS}/`, hasScans) : []),
    ];
  });
  if (lines.length === 0) return;
  throw new UserError(
    [`${root} is an incomplete ONCE download.`, ...lines].join('\n'),
    `Unpack those splits' annotation${needsScans ? ' and LiDAR' : ''} archives into it, or list only the sequences that you have in ${LISTS}/.`,
  );
}

/** The sequences that have a folder, all of them whole, and how many of each split's those are. Whole splits may be absent. */
export function downloadedSequences(root: string): { ids: string[]; splits: Record<string, number> } {
  const ids = sequenceFolders(root);
  const lists = splitsIn(root).map((split): [string, string[]] => [split, readSplitList(root, split)]);
  const broken = ids.filter((id) => !hasSequenceFile(root, id) || !hasScans(root, id));
  const affected = lists.filter(([, own]) => ids.length === 0 || own.some((id) => broken.includes(id)));
  const unlisted = broken.filter((id) => !lists.some(([, own]) => own.includes(id)));
  requireDownloaded(root, { ...Object.fromEntries(affected), 'in no split': unlisted });
  return {
    ids,
    splits: Object.fromEntries(lists.map(([split, own]) => [split, own.filter((id) => ids.includes(id)).length])),
  };
}

function namesIn(folder: string): string[] {
  return existsSync(join(folder, '/')) ? readdirSync(folder).sort() : [];
}
