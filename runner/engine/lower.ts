import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataType as OnnxType,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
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
export function lower(outputs: Readonly<Record<string, Tensor>>): Lowered {
  // An alias exists to redirect gradients; its value is its first input's.
  const order = topologicalOrder(Object.values(outputs), ({ op, inputs }) => (op === 'Alias' ? [inputs[0]] : inputs));
  const names = new Map<Tensor, string>();
  const nameOf = (tensor: Tensor): string => names.get(tensor) as string;
  for (const tensor of order) {
    names.set(tensor, tensor.op === 'Alias' ? nameOf(tensor.inputs[0]) : `${tensor.op}.${names.size}`);
  }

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
  const operations = order.filter(({ op }) => !['Input', 'Constant', 'Alias'].includes(op));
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
    node: [
      ...operations.map((tensor) => ({
        name: nameOf(tensor),
        opType: tensor.op,
        input: tensor.inputs.map(nameOf),
        output: [nameOf(tensor)],
        attribute: Object.entries(tensor.attributes ?? {}).map(([name, value]) => attribute(name, value)),
      })),
      ...Object.entries(outputs).map(([name, tensor]) => ({
        opType: 'Identity',
        input: [nameOf(tensor)],
        output: [name],
      })),
    ],
  };
  const model = create(ModelProtoSchema, { irVersion: IR_VERSION, opsetImport: [{ version: OPSET }], graph });
  return {
    model: toBinary(ModelProtoSchema, model),
    inputs: new Map(inputs.map((tensor) => [nameOf(tensor), tensor])),
  };
}

function attribute(name: string, value: Attribute): MessageInitShape<typeof AttributeProtoSchema> {
  if ('int' in value) return { name, type: AttributeType.INT, i: BigInt(value.int) };
  if ('float' in value) return { name, type: AttributeType.FLOAT, f: value.float };
  if ('ints' in value) return { name, type: AttributeType.INTS, ints: value.ints.map(BigInt) };
  return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value.text) };
}
