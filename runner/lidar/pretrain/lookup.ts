/** Where the field is read for points along rays. */
import type { Feed } from '../../engine/feed.ts';
import { type Span, spansOf } from '../../engine/pieces.ts';
import type { Tensor } from '../../engine/tensor.ts';
import { type Blend, type BlendTensors, blendOf, feedBlend, slotCountOf } from '../../engine/trilinear.ts';
import type { Vector } from '../geometry.ts';
import { firstCellCentre, type Grid, volumeGrid } from '../grid.ts';
import type { PretrainSettings } from '../settings.ts';
import type { Rays } from './rays.ts';

/** For one piece of the rays. */
export interface Lookup extends Blend {
  /** [slots, 4]: in units of the grid's half width, and then a 1 that carries a bias. */
  positions: Float32Array;
}

/** What the tiles of interpolation gather for each point, where points are enough to need pieces. Their weights are 27 wide. */
const [ROWS_PER_POINT, LEAST_WIDTH] = [4, 27];

/** The rays of a batch, in pieces whose points fit a device's buffer. */
function raySpans({ batchSize, rays, field }: PretrainSettings, samples: number): Span[] {
  return spansOf(batchSize * rays.count, samples * ROWS_PER_POINT * Math.max(LEAST_WIDTH, field.channels));
}

/** `depths` holds the same number of depths for each ray. */
export function lookupAlong(rays: Rays, depths: Float32Array, settings: PretrainSettings): Lookup[] {
  const [grid, first] = [volumeGrid(settings), firstCellCentre(settings)];
  const perRay = depths.length / rays.ranges.length;
  return raySpans(settings, perRay).map(({ start, length }) => {
    const [places, samples] = [new Float32Array(3 * length * perRay), new Int32Array(length * perRay)];
    for (let ray = start, point = 0; ray < start + length; ray++, point += perRay) {
      samples.fill(Math.floor(ray / settings.rays.count), point, point + perRay);
      for (let axis = 0; axis < 3; axis++) {
        const origin = (rays.origins[3 * ray + axis] - first[axis]) / grid.cell[axis];
        const direction = rays.directions[3 * ray + axis] / grid.cell[axis];
        for (let i = 0; i < perRay; i++) places[3 * (point + i) + axis] = origin + depths[ray * perRay + i] * direction;
      }
    }
    const blend = blendOf(places, samples, grid.extent);
    return { ...blend, positions: positionsOf(places, blend, grid, first) };
  });
}

function positionsOf(places: Float32Array, blend: Blend, { cell, max }: Grid, first: Vector): Float32Array {
  const [positions, { slots }, scale] = [new Float32Array(4 * slotCountOf(blend)), blend, 1 / max[0]];
  for (let point = 0; point < slots.length; point++) {
    const at = 4 * slots[point];
    positions[at] = (first[0] + places[3 * point] * cell[0]) * scale;
    positions[at + 1] = (first[1] + places[3 * point + 1] * cell[1]) * scale;
    positions[at + 2] = (first[2] + places[3 * point + 2] * cell[2]) * scale;
    positions[at + 3] = 1;
  }
  return positions;
}

export interface LookupTensors extends BlendTensors {
  positions: Tensor;
}

/** For `samples` depths along each ray. */
export function feedLookup(feed: Feed<Lookup[]>, samples: number, settings: PretrainSettings): LookupTensors[] {
  return raySpans(settings, samples).map(({ length }, i) => {
    const piece = feed.at((lookups) => lookups[i]);
    const blend = feedBlend(piece, length * samples);
    return { ...blend, positions: piece.floats([blend.slotCount, 4], ({ positions }) => positions) };
  });
}
