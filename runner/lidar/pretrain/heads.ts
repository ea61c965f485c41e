/** What stands between the encoder and the renderer, and is thrown away with it. */
import { DenseGrid, denseConv } from '../../engine/dense-conv.ts';
import { batchNorm, normRelu, perceptron, project } from '../../engine/layers.ts';
import type { Scope } from '../../engine/model.ts';
import { add, relu, reshape } from '../../engine/ops.ts';
import { fixedDim, type Tensor } from '../../engine/tensor.ts';
import { volumeGrid } from '../grid.ts';
import type { PretrainSettings } from '../settings.ts';

export interface Headed {
  /** Those that the present frame and each later one are rendered from. */
  volumes: Tensor[];
  /** The encoder's output, then each block's, the first time that the head is applied. */
  depths: Tensor[];
}

/** `actions[n]` is the motion that arrives at frame n; only the recurrent head goes past the present. */
export function applyHead(
  scope: Scope,
  encoded: Tensor,
  actions: readonly Tensor[],
  settings: PretrainSettings,
): Headed {
  const grid = new DenseGrid(settings.batchSize, volumeGrid(settings).extent);
  if (settings.head !== 'recurrent') {
    const depths =
      settings.head === 'none' ? [encoded] : projector(scope.at('projector'), encoded, grid, settings.projector);
    return { volumes: depths.slice(-1), depths };
  }
  const volumes: Tensor[] = [];
  let first: Tensor[] | undefined;
  for (const [n, action] of actions.entries()) {
    if (n === 0 && settings.presentLoss === 'encoder') {
      volumes.push(encoded);
      continue;
    }
    const told = settings.action ? action : undefined;
    const depths = recurrentStep(scope.at('recurrent'), volumes.at(-1) ?? encoded, told, grid, settings.recurrent);
    volumes.push(depths[depths.length - 1]);
    first ??= depths;
  }
  return { volumes, depths: first ?? [encoded] };
}

/** `x`, and what each block makes of the one before. */
function chain(
  x: Tensor,
  kernels: readonly (1 | 3)[],
  block: (x: Tensor, kernel: 1 | 3, i: number) => Tensor,
): Tensor[] {
  const depths = [x];
  for (const [i, kernel] of kernels.entries()) depths.push(block(depths[i], kernel, i));
  return depths;
}

/** `width` scales the inner blocks' channels. The last returns to the encoder's, so every arm has the same field. */
function projector(
  scope: Scope,
  volume: Tensor,
  grid: DenseGrid,
  { kernels, width }: PretrainSettings['projector'],
): Tensor[] {
  return chain(volume, kernels, (x, kernel, i) => {
    const channels = Math.ceil(fixedDim(volume, 1) * (i < kernels.length - 1 ? width : 1));
    return normRelu(scope.at(i), denseConv(scope.at(i), x, grid, kernel, channels));
  });
}

function recurrentStep(
  scope: Scope,
  volume: Tensor,
  action: Tensor | undefined,
  grid: DenseGrid,
  { kernels, actionChannels }: PretrainSettings['recurrent'],
): Tensor[] {
  const channels = fixedDim(volume, 1);
  return chain(volume, kernels, (x, kernel, i) => {
    const normed = batchNorm(scope.at(i).at('norm'), denseConv(scope.at(i), x, grid, kernel, channels));
    if (i > 0 || !action) return relu(normed);
    // Convolving an embedding copied into every cell gives a bias per sample. It is added after BatchNorm, which in a
    // small batch would leave only how each action differs from the others.
    const embedding = perceptron(scope.at('action'), action, [actionChannels, actionChannels]);
    const bias = reshape(project(scope.at('action'), embedding, channels), [grid.samples, 1, channels]);
    return relu(reshape(add(reshape(normed, [grid.samples, grid.rows / grid.samples, channels]), bias), normed.shape));
  });
}
