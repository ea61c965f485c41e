import { createHash } from 'node:crypto';
import { randomLcg, randomNormal } from 'd3-random';

export interface Random {
  /** Uniform on [0, 1). */
  next(): number;
  between(low: number, high: number): number;
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  chance(probability: number): boolean;
  /** Standard normal. */
  normal(): number;
}

/**
 * The draws that belong to one key, such as (seed, 'mask', step). No generator is carried from step to step, so what
 * one arm draws for its own needs never shifts what it shares with the others.
 */
export function keyedRandom(...key: (string | number)[]): Random {
  const next = randomLcg(createHash('sha256').update(JSON.stringify(key)).digest().readUInt32LE());
  return {
    next,
    between: (low, high) => low + (high - low) * next(),
    below: (count) => Math.floor(count * next()),
    chance: (probability) => next() < probability,
    normal: randomNormal.source(next)(),
  };
}
