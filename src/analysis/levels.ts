/**
 * The three levels of replication: repeats within a fine-tuning seed, seeds within a pre-training run, and runs. Values
 * are averaged within a level before going up, so a seed with many repeats counts once.
 */
import { groups, sum } from 'd3-array';
import { describe, meanOf, oneSampleT } from './inference.ts';

/** One successful execution's value of one metric. A null seed is unknown. */
export interface Score {
  id: string;
  pretrainSeed: number | null;
  finetuneSeed: number | null;
  value: number;
}

export type Unit = 'fine-tuning seed' | 'pre-training run';

export interface SeedMean {
  pretrainSeed: number | null;
  finetuneSeed: number | null;
  value: number;
  repeats: Score[];
}

export interface RunMean {
  pretrainSeed: number | null;
  value: number;
  seeds: SeedMean[];
}

export interface Summary {
  mean: number;
  /** The highest level with two or more members, and their values; null and one value if there is none. */
  unit: Unit | null;
  members: number[];
  sd: number | null;
  /** 95%, over the unit. */
  interval: [low: number, high: number] | null;
  runs: RunMean[];
  seedCount: number;
  executionCount: number;
  /** Some fine-tuning seed serves under several pre-training runs, so intervals hold only given those seeds. */
  isCrossed: boolean;
  /** Some executions state no fine-tuning seed. Each is taken to have had its own. */
  hasUnknownSeeds: boolean;
}

/** Scores with no fine-tuning seed each stand alone; those with no pre-training seed are taken as one run. */
export function runsOf(scores: readonly Score[]): RunMean[] {
  return groups(
    scores.toSorted(
      (a, b) => (a.pretrainSeed ?? -1) - (b.pretrainSeed ?? -1) || (a.finetuneSeed ?? -1) - (b.finetuneSeed ?? -1),
    ),
    (score) => score.pretrainSeed,
    (score) => score.finetuneSeed ?? score.id,
  ).map(([pretrainSeed, bySeed]) => {
    const seeds = bySeed.map(([, repeats]) => ({
      pretrainSeed,
      finetuneSeed: repeats[0].finetuneSeed,
      value: meanValue(repeats),
      repeats,
    }));
    return { pretrainSeed, value: meanValue(seeds), seeds };
  });
}

export function summarise(scores: readonly Score[]): Summary | undefined {
  if (scores.length === 0) return undefined;
  const runs = runsOf(scores);
  const members = (runs.length > 1 ? runs : runs[0].seeds).map(({ value }) => value);
  const unit = runs.length > 1 ? 'pre-training run' : members.length > 1 ? 'fine-tuning seed' : null;
  const { mean, sd } = describe(members);
  const known = runs.flatMap(({ seeds }) => seeds.flatMap(({ finetuneSeed }) => finetuneSeed ?? []));
  const reused = known.length - new Set(known).size;
  return {
    ...{ mean, unit, members, runs },
    sd: unit && sd,
    interval: unit && hasSpread(members) ? oneSampleT(members).interval : null,
    seedCount: sum(runs, ({ seeds }) => seeds.length) - reused,
    executionCount: scores.length,
    isCrossed: reused > 0,
    hasUnknownSeeds: scores.some(({ finetuneSeed }) => finetuneSeed === null),
  };
}

export function meanValue(items: readonly { value: number }[]): number {
  return meanOf(items.map(({ value }) => value));
}

/** Whether values differ by more than the rounding of numbers as large as `scale`. */
export function hasSpread(values: readonly number[], scale = Math.abs(meanOf(values))): boolean {
  return describe(values).sd > 1e-12 * scale;
}
