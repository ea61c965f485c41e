/**
 * Arithmetic over vectors as long as all of a model's parameters. A GPU takes them whole. The CPU takes a stretch at a
 * time and writes the results over the old values, so that it works in its cache and holds no second copy.
 */
import { range } from 'd3-array';
import { Feed } from './feed.ts';
import { sum } from './ops.ts';
import { compile, type Target, toResident } from './program.ts';
import { input, type Resident, type Tensor } from './tensor.ts';

const STRETCH = 2 ** 18;

interface Stretch<Factors> {
  vectors: readonly Resident[];
  factors: Factors;
}

function inputsOf(count: number): Tensor[] {
  const length = new Feed<Stretch<unknown>>().size(({ vectors }) => vectors[0].size);
  return range(count).map((i) => input('float32', [length], (stretch) => (stretch as Stretch<unknown>).vectors[i]));
}

function stretchesOf({ device }: Target, vectors: readonly Resident[]): (readonly Resident[])[] {
  if (device !== 'cpu') return [vectors];
  return range(0, vectors[0].size, STRETCH).map((start) =>
    vectors.map(({ data }) => toResident((data as Float32Array).subarray(start, start + STRETCH))),
  );
}

/** The sum of the `terms` that `count` vectors give, element by element. */
export async function compileSum(
  target: Target,
  count: number,
  terms: (vectors: Tensor[]) => Tensor,
): Promise<(vectors: readonly Resident[]) => Promise<number>> {
  const program = await compile(target, { read: { total: sum(terms(inputsOf(count))) } });
  return async (whole) => {
    let total = 0;
    for (const vectors of stretchesOf(target, whole)) total += (await program.run({ vectors })).read.total[0];
    return total;
  };
}

/** Replaces the first of `count` vectors by those that `next` gives. The old ones must not be used again. */
export async function compileReplacement<Factors>(
  target: Target,
  count: number,
  next: (vectors: Tensor[], feed: Feed<Factors>) => Tensor[],
): Promise<(vectors: readonly Resident[], factors: Factors) => Promise<Resident[]>> {
  const outputs = next(
    inputsOf(count),
    new Feed<Stretch<Factors>>().at(({ factors }) => factors),
  );
  const program = await compile(target, { kept: Object.fromEntries(outputs.map((output, i) => [`next${i}`, output])) });
  const run = async (stretch: Stretch<Factors>): Promise<Resident[]> =>
    Object.values((await program.run(stretch)).kept);
  return async (whole, factors) => {
    if (target.device !== 'cpu') return run({ vectors: whole, factors });
    for (const vectors of stretchesOf(target, whole))
      for (const [i, { data }] of (await run({ vectors, factors })).entries())
        (vectors[i].data as Float32Array).set(data as Float32Array);
    return whole.slice(0, outputs.length).map(({ data }) => toResident(data as Float32Array));
  };
}
