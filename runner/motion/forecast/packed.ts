/** One sample's arrays without their zeros, which are nearly all of a raster. */
import { sum } from 'd3-array';

class Sparse {
  readonly length: number;
  readonly places: Int32Array;
  readonly values: Float32Array;

  constructor(whole: Float32Array) {
    const places: number[] = [];
    for (let at = 0; at < whole.length; at++) if (whole[at] !== 0) places.push(at);
    [this.length, this.places, this.values] = [whole.length, new Int32Array(places), new Float32Array(places.length)];
    for (let i = 0; i < places.length; i++) this.values[i] = whole[places[i]];
  }
}

export interface Packed {
  [key: string]: Sparse | Packed;
}

/** `arrays` holds Float32Arrays, and objects of them. */
export function packed(arrays: object): Packed {
  return Object.fromEntries(
    Object.entries(arrays).map(([key, part]) => [key, part instanceof Float32Array ? new Sparse(part) : packed(part)]),
  );
}

/** What JavaScript keeps beside an array's values. */
const OVERHEAD_BYTES = 512;

export function bytesOf(sample: Packed): number {
  return sum(Object.values(sample), (part) =>
    part instanceof Sparse ? 2 * part.values.byteLength + OVERHEAD_BYTES : bytesOf(part),
  );
}

/** The same keys, each with the samples' whole arrays end to end. */
export function stacked(samples: readonly Packed[]): object {
  return Object.fromEntries(
    Object.entries(samples[0]).map(([key, first]) => {
      const parts = samples.map((sample) => sample[key]);
      return [key, first instanceof Sparse ? joined(parts as Sparse[]) : stacked(parts as Packed[])];
    }),
  );
}

function joined(parts: readonly Sparse[]): Float32Array {
  const whole = new Float32Array(parts.length * parts[0].length);
  for (const [sample, { length, places, values }] of parts.entries())
    for (let i = 0; i < places.length; i++) whole[sample * length + places[i]] = values[i];
  return whole;
}
