/**
 * A tensor here holds no numbers. It is a node of a graph: an ONNX operator, its inputs and the rule that sends a
 * gradient back through it. Model code builds such nodes once; `compile` turns them into a program that runs per batch.
 */
import type { Tensor as RuntimeTensor } from 'onnxruntime-node';

/** A length that changes from batch to batch, such as the number of voxels. Two are equal if they are one object. */
export interface Size {
  readonly read: (batch: unknown) => number;
}

export type Dim = number | Size;
export type Shape = readonly Dim[];
export type DataType = 'float32' | 'int32' | 'int64';
export type HostArray = Float32Array | Int32Array | BigInt64Array;
/** Values that stay where they were computed, on the GPU if there is one, to be fed to a later run. */
export type Resident = RuntimeTensor;
export type Attribute = { int: number } | { float: number } | { ints: readonly number[] } | { text: string };
/** From the gradient of a node's output to those of its inputs, in order; an input that takes none may be left out. */
export type GradientRule = (gradient: Tensor, output: Tensor) => (Tensor | undefined)[];

export interface Tensor {
  readonly op: string;
  readonly inputs: readonly Tensor[];
  readonly shape: Shape;
  readonly type: DataType;
  readonly attributes?: Readonly<Record<string, Attribute>>;
  readonly rule?: GradientRule;
  /** A constant's values. */
  readonly data?: HostArray;
  /** Where a graph input finds its values. */
  readonly read?: (batch: unknown) => HostArray | Resident;
}

export function node(
  op: string,
  inputs: readonly Tensor[],
  shape: Shape,
  rule?: GradientRule,
  attributes?: Tensor['attributes'],
): Tensor {
  return { op, inputs, shape, type: 'float32', rule, attributes };
}

export function constant(data: HostArray, shape: readonly number[] = [data.length]): Tensor {
  const type = data instanceof Float32Array ? 'float32' : data instanceof Int32Array ? 'int32' : 'int64';
  return { op: 'Constant', inputs: [], shape, type, data };
}

export function scalar(value: number): Tensor {
  return constant(Float32Array.of(value), []);
}

/** The integer lists that ONNX operators take for axes, bounds and shapes. */
export function integers(values: readonly number[]): Tensor {
  return constant(BigInt64Array.from(values, BigInt));
}

export function input(type: DataType, shape: Shape, read: NonNullable<Tensor['read']>): Tensor {
  return { op: 'Input', inputs: [], shape, type, read };
}

export function isFixed(shape: Shape): shape is readonly number[] {
  return shape.every((dim) => typeof dim === 'number');
}

/** The length of an axis that must be known while tracing. Negative axes count from the end. */
export function fixedDim(tensor: Tensor, axis: number): number {
  const dim = tensor.shape.at(axis);
  if (typeof dim !== 'number') throw new Error(`Axis ${axis} of ${formatShape(tensor.shape)} has no fixed length.`);
  return dim;
}

export function derivedDim(dim: Dim, derive: (length: number) => number): Dim {
  return typeof dim === 'number' ? derive(dim) : { read: (batch) => derive(dim.read(batch)) };
}

export function resolveShape(shape: Shape, batch: unknown): number[] {
  return shape.map((dim) => (typeof dim === 'number' ? dim : dim.read(batch)));
}

export function elementCount(shape: readonly number[]): number {
  return shape.reduce((count, dim) => count * dim, 1);
}

export function isSameShape(a: Shape, b: Shape): boolean {
  return a.length === b.length && a.every((dim, axis) => dim === b[axis]);
}

export function formatShape(shape: Shape): string {
  return `[${shape.map((dim) => (typeof dim === 'number' ? dim : '?')).join(', ')}]`;
}

/** Every node that `outputs` depend on, each after its inputs. */
export function topologicalOrder(outputs: readonly Tensor[], inputsOf = (tensor: Tensor) => tensor.inputs): Tensor[] {
  const order: Tensor[] = [];
  const seen = new Set<Tensor>();
  // An explicit stack: the gradient of a deep model is a longer chain than the call stack holds.
  const stack = outputs.map((tensor) => ({ tensor, isExpanded: false })).reverse();
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.isExpanded) order.push(top.tensor);
    if (seen.has(top.tensor)) continue;
    seen.add(top.tensor);
    stack.push({ tensor: top.tensor, isExpanded: true });
    for (const tensor of inputsOf(top.tensor)) stack.push({ tensor, isExpanded: false });
  }
  return order;
}
