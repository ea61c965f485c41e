import { basename } from 'node:path';
import type { DataContext, DataSource } from '../../study/parts.ts';
import { simulatedFolder } from '../../training/simulated-folder.ts';
import { indexFolder } from '../frame-index.ts';
import { type PreparedData, requireApart, survey } from '../prepared.ts';
import { type OnceSettings, onceSettings } from '../settings.ts';
import { SIMULATED_NAME } from '../simulator/street.ts';
import { writeSimulatedOnce } from '../simulator/write-once.ts';
import { isOnceFolder, readSplitList, requireDownloaded, sequenceFile, sequenceFolders, splitsIn } from './files.ts';
import { readOnce } from './reader.ts';

/** A folder in the ONCE layout: the user's, or else one that the simulator writes. */
export const onceLayout: DataSource<OnceSettings, PreparedData> = {
  settings: onceSettings,
  layout: 'data/ and ImageSets/ (ONCE)',
  accepts: ({ simulator }, folder) => (folder === undefined ? simulator !== undefined : isOnceFolder(folder)),
  async prepare({ simulator, pretrainSplit }, context) {
    const root = context.folder ?? (await simulatedFolder(context, simulator, 'once', writeSimulatedOnce));
    // A labelled split that was not downloaded at all is empty, which still leaves pre-training possible.
    const present = sequenceFolders(root);
    const isBegun = (split: string): boolean =>
      splitsIn(root).includes(split) && readSplitList(root, split).some((id) => present.includes(id));
    const lists = Object.fromEntries(
      [...['train', 'val'].filter(isBegun), pretrainSplit].map((split) => [split, readSplitList(root, split)]),
    );
    const splits = { pretrain: lists[pretrainSplit], train: lists.train ?? [], val: lists.val ?? [] };
    requireApart(splits, `Correct the lists in ${root}/ImageSets, or the data setting "pretrainSplit".`);
    requireDownloaded(root, lists);
    const index = await indexOnce(root, Object.values(lists).flat(), context);
    const name = context.folder === undefined ? SIMULATED_NAME : basename(root);
    return { ...survey({ layout: 'once', root, index, splits }, context.cache), name };
  },
};

export function indexOnce(
  root: string,
  ids: readonly string[],
  { cache, say }: Pick<DataContext, 'cache' | 'say'>,
): Promise<string> {
  const sorted = [...new Set(ids)].sort();
  return indexFolder(cache, root, { tables: sorted.map(sequenceFile), options: 'once' }, () => {
    say(`Reading the sequences in ${root}`);
    return readOnce(root, sorted);
  });
}
