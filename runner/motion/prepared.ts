/** A folder of scenarios made ready for trainers: every example cut out once, and read from the cache as it is needed. */
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import { type Example, exampleOf } from './example.ts';
import { readScenarios, type ScenarioFolder, type Split } from './folder.ts';
import { type Format, hasFuture } from './scenario.ts';

const [CATALOGUE_FILE, EXAMPLES_FILE] = ['catalogue.json', 'examples.bin'];
const SAID_EVERY = 5000;

/** The `data` of a motion job. */
export interface MotionData {
  format: Format;
  root: string;
  index: string;
}

/** Where an example lies in the cache. */
export type Entry = [start: number, length: number];

export interface Catalogue {
  isSimulated: boolean;
  scenarios: Record<Split, number>;
  /** Pre-training may use both of the first two. The third is the validation tracks that the benchmark scores. */
  labelled: Entry[];
  unlabelled: Entry[];
  scored: Entry[];
  /** Validation tracks that cannot be scored. */
  withoutFuture: number;
}

export async function writeIndex(
  index: string,
  root: string,
  folder: ScenarioFolder,
  reach: number,
  say: (line: string) => void,
): Promise<void> {
  const catalogue: Catalogue = {
    isSimulated: false,
    scenarios: { train: 0, val: 0, test: 0 },
    labelled: [],
    unlabelled: [],
    scored: [],
    withoutFuture: 0,
  };
  const splits = new Map<string, Split>();
  const descriptor = openSync(join(index, EXAMPLES_FILE), 'w');
  let length = 0;
  try {
    for (const split of ['train', 'val', 'test'] as const) {
      for await (const scenario of readScenarios(root, folder, split)) {
        const earlier = splits.get(scenario.id);
        if (earlier)
          throw new UserError(
            `The scenario ${scenario.id} is in ${root} twice: in "${earlier}" and in "${split}".`,
            'Remove one.',
          );
        splits.set(scenario.id, split);
        catalogue.scenarios[split]++;
        if (splits.size % SAID_EVERY === 0) say(`  ${counted(splits.size, 'scenario')} read`);
        catalogue.isSimulated ||= scenario.isSimulated;
        for (const track of split === 'val' ? scenario.scored : scenario.taught) {
          const example = exampleOf(scenario, track, reach);
          if (split === 'val' && !hasFuture(example)) {
            catalogue.withoutFuture++;
            continue;
          }
          const bytes = serialize(example);
          writeFileSync(descriptor, bytes);
          catalogue[
            split === 'val' ? 'scored' : split === 'train' && hasFuture(example) ? 'labelled' : 'unlabelled'
          ].push([length, bytes.length]);
          length += bytes.length;
        }
      }
    }
  } finally {
    closeSync(descriptor);
  }
  writeFileSync(join(index, CATALOGUE_FILE), JSON.stringify(catalogue));
}

export function readCatalogue({ index }: Pick<MotionData, 'index'>): Catalogue {
  return JSON.parse(readFileSync(join(index, CATALOGUE_FILE), 'utf8'));
}

export function readExamples({ index }: MotionData, entries: readonly Entry[]): Example[] {
  const descriptor = openSync(join(index, EXAMPLES_FILE), 'r');
  const examples = entries.map(([start, length]) => {
    const bytes = Buffer.allocUnsafeSlow(length);
    return deserialize(bytes.subarray(0, readSync(descriptor, bytes, 0, length, start)));
  });
  closeSync(descriptor);
  return examples;
}
