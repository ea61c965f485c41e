import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataType as OnnxType,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import type { Device } from '../device.ts';
import { type Attribute, type DataType, type Dim, type Tensor, topologicalOrder } from './tensor.ts';

export interface Lowered {
  model: Uint8Array;
  /** The graph's inputs, by their names in the model. */
  inputs: Map<string, Tensor>;
}

const IR_VERSION = 10n;
const OPSET = 21n;
const ONNX_TYPES: Record<DataType, OnnxType> = {
  float32: OnnxType.FLOAT,
  int32: OnnxType.INT32,
  int64: OnnxType.INT64,
};

/** Writes what `outputs` depend on as an ONNX model whose outputs carry the same names. */
export function lower(outputs: Readonly<Record<string, Tensor>>, device: Device): Lowered {
  const inputsOf = (tensor: Tensor): Tensor[] => {
    const inputs = tensor.inputs.map((input) => resolved(input, device));
    // One reshape does for several in a row.
    return tensor.op === 'Reshape' && inputs[0].op === 'Reshape' ? inputs.with(0, inputsOf(inputs[0])[0]) : inputs;
  };
  const order = topologicalOrder(
    Object.values(outputs).map((tensor) => resolved(tensor, device)),
    inputsOf,
  );
  const names = new Map(order.map((tensor, i) => [tensor, `${tensor.op}.${i}`]));
  const nameOf = (tensor: Tensor): string => names.get(resolved(tensor, device)) as string;

  const sizes: Dim[] = [];
  const describe = (name: string, { type, shape }: Tensor): MessageInitShape<typeof ValueInfoProtoSchema> => {
    const dim = shape.map((length) => {
      if (typeof length === 'number') return { value: { case: 'dimValue' as const, value: BigInt(length) } };
      if (!sizes.includes(length)) sizes.push(length);
      return { value: { case: 'dimParam' as const, value: `size${sizes.indexOf(length)}` } };
    });
    return { name, type: { value: { case: 'tensorType', value: { elemType: ONNX_TYPES[type], shape: { dim } } } } };
  };

  const inputs = order.filter(({ op }) => op === 'Input');
  const operations = order.filter(({ op }) => op !== 'Input' && op !== 'Constant');
  const graph = {
    name: 'ladder',
    input: inputs.map((tensor) => describe(nameOf(tensor), tensor)),
    output: Object.entries(outputs).map(([name, tensor]) => describe(name, tensor)),
    initializer: order.flatMap((tensor) => {
      const { data, shape, type } = tensor;
      if (!data) return [];
      const rawData = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
      return { name: nameOf(tensor), dataType: ONNX_TYPES[type], dims: (shape as number[]).map(BigInt), rawData };
    }),
    // Of a node's inputs, ONNX Runtime first works out the one listed last. Backwards, it follows `order`, in which a
    // weight's gradient is taken while what it needs is still in the cache, and can then be freed.
    node: [
      ...operations.map((tensor) => ({
        name: nameOf(tensor),
        opType: tensor.op,
        input: inputsOf(tensor).map(nameOf),
        output: [nameOf(tensor)],
        attribute: Object.entries(tensor.attributes ?? {}).map(([name, value]) => attribute(name, value)),
      })),
      ...Object.entries(outputs).map(([name, tensor]) => ({
        opType: 'Identity',
        input: [nameOf(tensor)],
        output: [name],
      })),
    ].reverse(),
  };
  const model = create(ModelProtoSchema, { irVersion: IR_VERSION, opsetImport: [{ version: OPSET }], graph });
  return {
    model: toBinary(ModelProtoSchema, model),
    inputs: new Map(inputs.map((tensor) => [nameOf(tensor), tensor])),
  };
}

/** An alias exists to redirect gradients, and a choice by device to pick a form: each stands for one of its inputs. */
function resolved(tensor: Tensor, device: Device): Tensor {
  if (tensor.op === 'Alias') return resolved(tensor.inputs[0], device);
  return tensor.op === 'ByDevice' ? resolved(tensor.inputs[device === 'cpu' ? 0 : 1], device) : tensor;
}

function attribute(name: string, value: Attribute): MessageInitShape<typeof AttributeProtoSchema> {
  if ('int' in value) return { name, type: AttributeType.INT, i: BigInt(value.int) };
  if ('float' in value) return { name, type: AttributeType.FLOAT, f: value.float };
  if ('ints' in value) return { name, type: AttributeType.INTS, ints: value.ints.map(BigInt) };
  return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value.text) };
}
