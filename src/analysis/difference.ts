/** The difference between two cells: which runs pair, at which level, and how uncertain that leaves it. */
import type { Metric } from '../../db/design.ts';
import { ALPHA, describe, oneSampleT, type TTest, welchT } from './inference.ts';
import { hasSpread, meanValue, type RunMean, type SeedMean, type Summary, type Unit } from './levels.ts';

export type Verdict = 'ahead' | 'behind' | 'unresolved' | 'equivalent' | 'descriptive';

/** A pre-training run, or with `finetuneSeed` one seed within it. */
export interface Member {
  pretrainSeed: number | null;
  finetuneSeed?: number | null;
}

export interface Difference {
  /** A minus B. */
  estimate: number;
  method: 'paired' | 'welch' | 'single';
  /** Null if no level has two members on both sides. */
  unit: Unit | null;
  /** Pairs, or without pairing the members of the smaller side. */
  n: number;
  /** Of the paired differences; without pairing, what that would be for independent sides. */
  sd: number | null;
  /** Null when the difference is descriptive. */
  test: TTest | null;
  pairs: (Member & { value: number })[];
  /** Left out for want of a partner. */
  unpaired: { a: Member[]; b: Member[] };
  isCrossed: boolean;
  hasUnknownSeeds: boolean;
}

export interface Side extends Summary {
  /** Scratch has no pre-training to vary, so its seeds are as independent as another arm's runs. */
  isScratch: boolean;
}

export function differenceOf(a: Side, b: Side): Difference {
  const scale = Math.abs(a.mean) + Math.abs(b.mean);
  const isCrossed = a.isCrossed || b.isCrossed;
  const paired = ({ pairs, unpaired }: Pairing, level: Unit): Difference => {
    const values = pairs.map(({ value }) => value);
    const { n, mean, sd } = describe(values);
    const common = {
      estimate: mean,
      n,
      pairs,
      unpaired,
      hasUnknownSeeds: false,
      isCrossed: isCrossed && level === 'pre-training run',
    };
    if (n === 1) return { ...common, method: 'single', unit: null, sd: null, test: null };
    return { ...common, method: 'paired', unit: level, sd, test: hasSpread(values, scale) ? oneSampleT(values) : null };
  };
  const apart = {
    estimate: a.mean - b.mean,
    n: Math.min(a.members.length, b.members.length),
    pairs: [],
    unpaired: { a: [], b: [] },
    hasUnknownSeeds: a.hasUnknownSeeds || b.hasUnknownSeeds,
    isCrossed,
  };
  const welch = (unit: Unit): Difference => {
    const test = [a, b].some(({ members }) => hasSpread(members, scale)) ? welchT(a.members, b.members) : null;
    return { ...apart, method: 'welch', unit, sd: Math.hypot(a.sd ?? 0, b.sd ?? 0), test };
  };

  const byRun = pairRuns(a.runs, b.runs);
  if (byRun.pairs.length > 1) return paired(byRun, 'pre-training run');
  const spansRuns = ({ unit, isScratch }: Side): boolean => unit === 'pre-training run' || (isScratch && unit !== null);
  if (spansRuns(a) && spansRuns(b) && [a, b].some(({ runs }) => runs.length > 1)) return welch('pre-training run');

  const bySeed = pairSeeds(a.runs, b.runs);
  if (bySeed.pairs.length > 1) return paired(bySeed, 'fine-tuning seed');
  if ([a, b].every(({ unit }) => unit === 'fine-tuning seed')) return welch('fine-tuning seed');
  if (bySeed.pairs.length === 1) return paired(bySeed, 'fine-tuning seed');
  return { ...apart, method: 'single', unit: null, sd: null, test: null };
}

/** `p` is the test's own, or for a primary comparison the adjusted one. */
export function verdictOf(
  { test }: Difference,
  { better, margin }: Pick<Metric, 'better' | 'margin'>,
  p = test?.p,
): Verdict {
  if (!test || p === undefined) return 'descriptive';
  if (margin !== undefined && test.interval.every((end) => Math.abs(end) < margin)) return 'equivalent';
  if (p >= ALPHA) return 'unresolved';
  return test.estimate > 0 === (better === 'higher') ? 'ahead' : 'behind';
}

type Pairing = Pick<Difference, 'pairs' | 'unpaired'>;

/** Within a pair of runs, matching fine-tuning seeds are used if there are any, so that what they share cancels. */
function pairRuns(a: readonly RunMean[], b: readonly RunMean[]): Pairing {
  const { matches, ...alone } = match(a, b, ({ pretrainSeed }) => pretrainSeed);
  const unpaired: Pairing['unpaired'] = { a: alone.a.map(runOf), b: alone.b.map(runOf) };
  const pairs = matches.map(([x, y]) => {
    const within = pairSeeds([x], [y]);
    if (within.pairs.length === 0) return { ...runOf(x), value: x.value - y.value };
    unpaired.a.push(...within.unpaired.a);
    unpaired.b.push(...within.unpaired.b);
    return { ...runOf(x), value: meanValue(within.pairs) };
  });
  return { pairs, unpaired };
}

function pairSeeds(a: readonly RunMean[], b: readonly RunMean[]): Pairing {
  // With one run a side there is only one way to match them, whatever their pre-training seeds.
  const isSingle = a.length === 1 && b.length === 1;
  const keyOf = ({ pretrainSeed, finetuneSeed }: SeedMean): string | null =>
    finetuneSeed === null ? null : `${isSingle ? '' : pretrainSeed} ${finetuneSeed}`;
  const { matches, ...alone } = match(
    a.flatMap(({ seeds }) => seeds),
    b.flatMap(({ seeds }) => seeds),
    keyOf,
  );
  const seedOf = ({ pretrainSeed, finetuneSeed }: SeedMean): Member => ({ pretrainSeed, finetuneSeed });
  // Of several runs, one with no partner for any of its seeds is named as a whole.
  const membersOf = (runs: readonly RunMean[], seeds: readonly SeedMean[]): Member[] => {
    const left = new Set(seeds);
    return runs.flatMap((run) => {
      const own = run.seeds.filter((seed) => left.has(seed));
      return runs.length > 1 && own.length === run.seeds.length ? runOf(run) : own.map(seedOf);
    });
  };
  return {
    pairs: matches.map(([x, y]) => ({ ...seedOf(x), value: x.value - y.value })),
    unpaired: { a: membersOf(a, alone.a), b: membersOf(b, alone.b) },
  };
}

function runOf({ pretrainSeed }: RunMean): Member {
  return { pretrainSeed };
}

/** A null key matches nothing. */
function match<Item>(
  a: readonly Item[],
  b: readonly Item[],
  keyOf: (item: Item) => string | number | null,
): { matches: [Item, Item][]; a: Item[]; b: Item[] } {
  const partners = new Map(b.filter((item) => keyOf(item) !== null).map((item) => [keyOf(item), item]));
  const matches = a.flatMap((item): [Item, Item][] => {
    const partner = partners.get(keyOf(item));
    return partner ? [[item, partner]] : [];
  });
  const [left, right] = [0, 1].map((side) => new Set(matches.map((pair) => pair[side])));
  return { matches, a: a.filter((item) => !left.has(item)), b: b.filter((item) => !right.has(item)) };
}
