/** What stands between the encoder and the renderer, and is thrown away with it. */
import { DenseGrid, denseConv } from '../../engine/dense-conv.ts';
import { batchNorm, normRelu, perceptron, project } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { add, relu, reshape } from '../../engine/ops.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { volumeGrid } from '../grid.ts';
import type { PretrainSettings } from '../settings.ts';

/**
 * The volumes that the present frame and each later one are rendered from. `actions[n]` is the motion that arrives at
 * frame n; only the recurrent head goes past the present.
 */
export function headVolumes(
  scope: Scope,
  encoded: Tensor,
  actions: readonly Tensor[],
  settings: PretrainSettings,
): Tensor[] {
  const grid = new DenseGrid(settings.batchSize, volumeGrid(settings).extent);
  switch (settings.head) {
    case 'none':
      return [encoded];
    case 'projector':
      return [projector(scope.at('projector'), encoded, grid, settings.projector)];
    case 'recurrent': {
      let volume = encoded;
      return actions.map((action) => {
        volume = recurrentStep(
          scope.at('recurrent'),
          volume,
          settings.action ? action : undefined,
          grid,
          settings.recurrent,
        );
        return volume;
      });
    }
  }
}

/** `channels` is the inner width; the last block returns to the encoder's, so every arm has the same field. */
function projector(
  scope: Scope,
  volume: Tensor,
  grid: DenseGrid,
  { kernels, channels }: PretrainSettings['projector'],
): Tensor {
  return kernels.reduce((x, kernel, i) => {
    const width = i < kernels.length - 1 ? channels : fixedDim(volume, 1);
    return normRelu(scope.at(i), denseConv(scope.at(i), x, grid, kernel, width));
  }, volume);
}

function recurrentStep(
  scope: Scope,
  volume: Tensor,
  action: Tensor | undefined,
  grid: DenseGrid,
  { kernels, actionChannels }: PretrainSettings['recurrent'],
): Tensor {
  const channels = fixedDim(volume, 1);
  return kernels.reduce((x, kernel, i) => {
    const normed = batchNorm(scope.at(i).at('norm'), denseConv(scope.at(i), x, grid, kernel, channels));
    if (i > 0 || !action) return relu(normed);
    // Convolving an embedding copied into every cell gives a bias per sample. It is added after BatchNorm, which in a
    // small batch would leave only how each action differs from the others.
    const embedding = perceptron(scope.at('action'), action, [actionChannels, actionChannels]);
    const bias = reshape(project(scope.at('action'), embedding, channels), [grid.samples, 1, channels]);
    return relu(reshape(add(reshape(normed, [grid.samples, grid.rows / grid.samples, channels]), bias), normed.shape));
  }, volume);
}
