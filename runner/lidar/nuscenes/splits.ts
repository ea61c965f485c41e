import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range } from 'd3-array';
import { z } from 'zod';
import { UserError } from '../../../common/errors.ts';
import { readJson } from '../../../common/json-files.ts';
import { validated } from '../../../common/validate.ts';

/** Scene names by the name of their split. */
export type Splits = Record<string, string[]>;

/** The devkit's file for splits of one's own, kept beside the tables. */
export const SPLITS_FILE = 'splits.json';

const MINI_TRAIN = sceneNames('61 553 655 757 796 1077 1094 1100');
const MINI_VAL = sceneNames('103 916');
export const OFFICIAL_VAL = sceneNames(
  `3 12-18 35-36 38-39 92-110 221 268-278 329-332 344-346 519-524 552-565 625-627 629-630 632-638 770-771 775 777-778
   780-784 794-800 802 904-917 919-931 962-963 966-969 971-972 1059-1073`,
);

/** The official splits of a version, narrowed to the scenes present, overlaid with those of its splits.json. */
export function splitsOf(folder: string, present: readonly string[]): Splits {
  const among = (names: string[]): string[] => present.filter((name) => names.includes(name));
  const splits: Splits = {};
  if (basename(folder).endsWith('-mini')) {
    splits.train = splits.mini_train = among(MINI_TRAIN);
    splits.val = splits.mini_val = among(MINI_VAL);
  } else if (basename(folder).endsWith('-trainval')) {
    splits.train = present.filter((name) => !OFFICIAL_VAL.includes(name));
    splits.val = among(OFFICIAL_VAL);
  }

  const file = join(folder, SPLITS_FILE);
  if (!existsSync(file)) return splits;
  const fix = 'Write it as {"train": ["scene-0001"], "val": ["scene-0002"]}.';
  const own = validated(z.record(z.string(), z.array(z.string())), readJson(file), file, fix);
  return { ...splits, ...checkedSplits(own, present, file) };
}

/** Lists that a user wrote, with every scene present and named once. `source` says where they were written. */
export function checkedSplits(splits: Splits, present: readonly string[], source: string): Splits {
  const known = new Set(present);
  return Object.fromEntries(
    Object.entries(splits).map(([split, names]) => {
      const absent = names.find((name) => !known.has(name));
      if (absent === undefined) return [split, present.filter((name) => names.includes(name))];
      throw new UserError(
        `${source} puts "${absent}" in "${split}", but the data has no such scene.`,
        `Use the names in scene.json, such as "${present[0]}".`,
      );
    }),
  );
}

function sceneNames(numbers: string): string[] {
  return numbers.split(/\s+/).flatMap((span) => {
    const [first, last = first] = span.split('-').map(Number);
    return range(first, last + 1).map((number) => `scene-${String(number).padStart(4, '0')}`);
  });
}
