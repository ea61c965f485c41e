/** The neural field: from a volume, a point and a time to a signed distance, and at measured points an intensity. */
import { addBias, fanInUniform, linear, perceptron, project } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { concat, exp, matmulAdd, relu, sigmoid } from '../../engine/ops.ts';
import { gatherRows } from '../../engine/rows.ts';
import { constant, fixedDim, type Tensor } from '../../engine/tensor.ts';
import { interpolate } from '../../engine/trilinear.ts';
import type { PretrainSettings } from '../settings.ts';
import { sinusoids } from './action.ts';
import type { LookupTensors } from './lookup.ts';

const TIME_WAVES = 16;
/** In keyframes; the longer waves double from it. */
const SHORTEST_TIME_WAVE = 4;
/** Per metre. Soft enough that at first a surface spans several samples. */
const INITIAL_SHARPNESS = 2;

export interface Field {
  /** Geometry features [points, channels] and signed distances [points, 1], in metres. */
  at(points: readonly LookupTensors[]): { geometry: Tensor; distances: Tensor };
  /** [points, 1], from 0 to 1. */
  intensity(points: readonly LookupTensors[], geometry: Tensor, directions: Tensor): Tensor;
  sharpness: Tensor;
}

/** The field of the frame `time` keyframes after the present. */
export function fieldOf(
  scope: Scope,
  volume: Tensor,
  time: number,
  { channels, layers }: PretrainSettings['field'],
): Field {
  // The first layer reads [position, time, feature]. It is linear, so each part is projected where that is cheapest:
  // the features per cell before they are interpolated, and the time once.
  const first = scope.at('geometry').at(0);
  const fanIn = 3 + 2 * TIME_WAVES + fixedDim(volume, 1);
  const moment = constant(Float32Array.from(sinusoids(time, TIME_WAVES, SHORTEST_TIME_WAVE)), [1, 2 * TIME_WAVES]);
  const fromTime = addBias(first, project(first.at('time'), moment, channels, fanIn));
  const fromVolume = project(first.at('feature'), volume, channels, fanIn);
  const toPositions = concat(
    [first.at('position').parameter('weight', [3, channels], fanInUniform(fanIn)), fromTime],
    0,
  );
  const geometryAt = (piece: LookupTensors): Tensor => {
    let geometry = relu(matmulAdd(piece.positions, toPositions, interpolate(fromVolume, piece)));
    for (let layer = 1; layer < layers; layer++)
      geometry = relu(linear(scope.at('geometry').at(layer), geometry, channels));
    return geometry;
  };

  return {
    at(points) {
      const geometry = points.map(geometryAt);
      const distances = geometry.map((piece) => linear(scope.at('distance'), piece, 1));
      return { geometry: inOrder(geometry, points), distances: inOrder(distances, points) };
    },
    intensity(points, geometry, directions) {
      const heading = relu(linear(scope.at('direction'), directions, channels));
      const looked = points.map((piece) => interpolate(volume, piece));
      const features = concat([heading, geometry, inOrder(looked, points)], 1);
      return sigmoid(perceptron(scope.at('intensity'), features, [channels, 1]));
    },
    sharpness: exp(scope.parameter('logSharpness', [1], () => Math.log(INITIAL_SHARPNESS))),
  };
}

/** From the slots of each piece to a row for each point. */
function inOrder(pieces: readonly Tensor[], points: readonly LookupTensors[]): Tensor {
  return concat(
    pieces.map((piece, i) => gatherRows(piece, points[i].slots)),
    0,
  );
}
