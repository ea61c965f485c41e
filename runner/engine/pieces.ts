import { range } from 'd3-array';
import { reshaped } from './forms.ts';
import { add, mul, slice } from './ops.ts';
import type { Tensor } from './tensor.ts';

/** 128 MB of float32: the smallest buffer that WebGPU may be limited to. */
const MOST_ELEMENTS = 2 ** 25;

export interface Span {
  start: number;
  length: number;
}

/** Cuts `count` items into equal spans, so that work which takes `perItem` elements for each is done a piece at a time. */
export function spansOf(count: number, perItem: number): Span[] {
  const longest = Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(MOST_ELEMENTS / perItem))));
  return range(0, count, longest).map((start) => ({ start, length: Math.min(longest, count - start) }));
}

/**
 * `x`, but not before `earlier` exists. ONNX Runtime orders work by its dependencies alone, and would otherwise make
 * every piece for one use and hold them all for the next.
 */
export function after(earlier: Tensor, x: Tensor): Tensor {
  return add(x, mul(slice(reshaped(earlier, [-1]), 0, 0, 1), 0));
}
