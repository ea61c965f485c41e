import { add, zeros } from './ops.ts';
import { formatShape, isSameShape, scalar, type Tensor, topologicalOrder } from './tensor.ts';

/** Reverse mode: the gradient of a scalar `loss` with respect to each of `sources`, as further nodes of the graph. */
export function gradients(loss: Tensor, sources: readonly Tensor[]): Tensor[] {
  if (loss.shape.length > 0) throw new Error(`A loss must be a scalar, not ${formatShape(loss.shape)}.`);
  const order = topologicalOrder([loss]);
  const dependent = new Set(sources);
  for (const tensor of order) {
    if (tensor.inputs.some((input) => dependent.has(input))) dependent.add(tensor);
  }

  const totals = new Map([[loss, scalar(1)]]);
  for (const tensor of order.reverse()) {
    const gradient = totals.get(tensor);
    if (!gradient || !tensor.rule || !tensor.inputs.some((input) => dependent.has(input))) continue;
    for (const [i, part] of tensor.rule(gradient, tensor).entries()) {
      const input = tensor.inputs[i];
      if (!part || !dependent.has(input)) continue;
      if (!isSameShape(part.shape, input.shape)) {
        throw new Error(`${tensor.op} sent a ${formatShape(part.shape)} gradient to ${formatShape(input.shape)}.`);
      }
      const earlier = totals.get(input);
      totals.set(input, earlier ? add(earlier, part) : part);
    }
  }
  return sources.map((source) => totals.get(source) ?? zeros(source.shape));
}
