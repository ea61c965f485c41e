import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Feed } from '../../runner/engine/feed.ts';
import { gradients } from '../../runner/engine/gradients.ts';
import { mul, reshape, sum, transpose } from '../../runner/engine/ops.ts';
import { gatherRows } from '../../runner/engine/rows.ts';
import { node } from '../../runner/engine/tensor.ts';
import { blendOf, feedBlend, interpolate } from '../../runner/engine/trilinear.ts';
import { keyedRandom } from '../../runner/random.ts';
import { evaluate, given, randomValues, relativeError } from '../support/tensors.ts';

const [SAMPLES, CHANNELS] = [2, 3];
const side = fc.integer({ min: 1, max: 7 });

test("interpolation equals ONNX Runtime's GridSample inside and beyond the grid, and its gradient is the adjoint", () =>
  fc.assert(
    fc.asyncProperty(fc.tuple(side, side, side), fc.integer({ min: 20, max: 300 }), async (extent, each) => {
      const [random, points] = [keyedRandom(...extent, each), SAMPLES * each];
      const places = Float32Array.from({ length: 3 * points }, (_, i) =>
        random.chance(0.2) ? random.below(extent[i % 3] + 2) - 1 : random.between(-1.5, extent[i % 3] + 0.5),
      );
      const blend = blendOf(
        places,
        Int32Array.from({ length: points }, (_, i) => Math.floor(i / each)),
        extent,
      );
      const fed = feedBlend(new Feed(() => blend), points);
      const shape = [SAMPLES * extent[0] * extent[1] * extent[2], CHANNELS];
      const volume = given(randomValues(shape, 'volume'), shape);
      const ours = gatherRows(interpolate(volume, fed), fed.slots);

      // GridSample takes the last axis first, from -1 to 1 across the grid.
      const where = places.map((_, i) => (2 * places[i + 2 - 2 * (i % 3)] + 1) / extent[2 - (i % 3)] - 1);
      const image = transpose(reshape(volume, [SAMPLES, ...extent, CHANNELS]), [0, 4, 1, 2, 3]);
      const sampled = node(
        'GridSample',
        [image, given(where, [SAMPLES, each, 1, 1, 3])],
        [SAMPLES, CHANNELS, each, 1, 1],
      );
      const squares = sum(mul(ours, ours));
      const read = await evaluate({
        ours,
        theirs: transpose(sampled, [0, 2, 3, 4, 1]),
        squares,
        twice: sum(mul(gradients(squares, [volume])[0], volume)),
      });
      expect(relativeError(read.ours, read.theirs)).toBeLessThan(1e-5);
      expect(read.twice[0] / read.squares[0]).toBeCloseTo(2, 4);
    }),
    { seed: 1, numRuns: 25 },
  ));
