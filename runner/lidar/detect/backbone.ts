/** What both detectors stand on: the encoder's volume seen from above, and a few convolutions over that plane. */
import { DenseGrid, denseConv } from '../../engine/dense-conv.ts';
import { Feed } from '../../engine/feed.ts';
import { normRelu, project } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { concat, reshape } from '../../engine/ops.ts';
import { halvedPlane, stridedConv, upConv } from '../../engine/resample.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { encode } from '../encoder.ts';
import { volumeGrid } from '../grid.ts';
import type { DetectorSettings } from '../settings.ts';
import type { DetectorInput } from './batch.ts';

export function planeOf(settings: DetectorSettings, samples: number): DenseGrid {
  return new DenseGrid(samples, volumeGrid(settings).extent.slice(0, 2));
}

/** A row for each cell of `plane`. */
export function backbone(scope: Scope, settings: DetectorSettings, plane: DenseGrid): Tensor {
  const feed = new Feed<DetectorInput>().at((batch) => batch.encoder);
  const volume = encode(settings.freezeEncoder ? scope.frozen() : scope, feed, settings, plane.samples);
  const { kernels, channels, coarse } = settings.neck;

  let fine = reshape(volume, [plane.rows, volumeGrid(settings).extent[2] * fixedDim(volume, 1)]);
  for (const [i, kernel] of kernels.entries()) fine = convBlock(scope.at('neck').at(i), fine, plane, kernel, channels);
  if (!coarse) return fine;

  // A second level at half the resolution, brought back and set beside the first.
  const [below, half] = [scope.at('coarse'), halvedPlane(plane)];
  let x = normRelu(below.at(0), stridedConv(below.at(0), fine, plane, coarse.channels));
  for (let i = 1; i < coarse.layers; i++) x = convBlock(below.at(i), x, half, 3, coarse.channels);
  const [across, up] = [scope.at('across'), scope.at('up')];
  return concat(
    [
      normRelu(across, project(across, fine, coarse.mergedChannels)),
      normRelu(up, upConv(up, x, plane, coarse.mergedChannels)),
    ],
    1,
  );
}

export function convBlock(scope: Scope, x: Tensor, plane: DenseGrid, kernel: 1 | 3, channels: number): Tensor {
  return normRelu(scope, denseConv(scope, x, plane, kernel, channels));
}
