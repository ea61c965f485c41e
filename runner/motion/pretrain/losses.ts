/** Losses on [2 · samples, width] embeddings: every sample's first view, then every sample's second. */
import { add, div, logSumExp, matmul, mean, mul, reshape, slice, sqrt, square, sub, sum } from '../../engine/ops.ts';
import { constant, fixedDim, type Tensor } from '../../engine/tensor.ts';

/** Keeps a constant column, or an embedding of zero length, from dividing by zero. */
const EPSILON = 1e-12;
const BLOCKED = 1e9;

/** [width, width]. As in the authors' code the deviation divides by N - 1, so equal views give (N - 1) / N. */
export function crossCorrelation(embeddings: Tensor): Tensor {
  const samples = fixedDim(embeddings, 0) / 2;
  const [a, b] = [0, 1].map((view) => {
    const own = slice(embeddings, 0, view * samples, (view + 1) * samples);
    const centred = sub(own, mean(own, [0]));
    return div(centred, sqrt(add(div(sum(square(centred), [0]), samples - 1), EPSILON)));
  });
  return div(matmul(a, b, { transposeA: true }), samples);
}

/** Barlow Twins: the diagonal is pulled to one, and the rest to zero. */
export function barlowTwins(
  embeddings: Tensor,
  redundancyWeight: number,
): Record<'loss' | 'invariance' | 'redundancy', Tensor> {
  const correlation = crossCorrelation(embeddings);
  const diagonal = shiftedIdentity(fixedDim(correlation, 0), 0);
  const errors = square(sub(correlation, diagonal));
  const [invariance, redundancy] = [sum(mul(errors, diagonal)), sum(mul(errors, sub(1, diagonal)))];
  return { loss: add(invariance, mul(redundancy, redundancyWeight)), invariance, redundancy };
}

/** NT-Xent: each embedding must pick out its partner from all the others, by cosine similarity. */
export function ntXent(embeddings: Tensor, temperature: number): Record<'loss', Tensor> {
  const rows = fixedDim(embeddings, 0);
  const unit = div(embeddings, reshape(sqrt(add(sum(square(embeddings), [1]), EPSILON)), [rows, 1]));
  const logits = div(matmul(unit, unit, { transposeB: true }), temperature);
  const others = logSumExp(sub(logits, mul(shiftedIdentity(rows, 0), BLOCKED)));
  return { loss: mean(sub(others, sum(mul(logits, shiftedIdentity(rows, rows / 2)), [1]))) };
}

/** Ones where the column is the row plus `shift`, wrapping round. */
function shiftedIdentity(size: number, shift: number): Tensor {
  const values = new Float32Array(size * size);
  for (let row = 0; row < size; row++) values[row * size + ((row + shift) % size)] = 1;
  return constant(values, [size, size]);
}
