/** The safetensors format, for float32: an 8-byte header length, a JSON header, then the raw little-endian values. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { range } from 'd3-array';
import { z } from 'zod';
import { messageOf, UserError } from '../../common/errors.ts';
import { writeAtomically } from '../../common/files.ts';
import { elementCount } from './tensor.ts';

export type NamedArrays = Map<string, { shape: readonly number[]; values: Float32Array }>;

const PIECE = 2 ** 30;
const length = z.int().nonnegative();
const entry = z.object({ dtype: z.literal('F32'), shape: z.array(length), data_offsets: z.tuple([length, length]) });

export function writeSafetensors(file: string, arrays: NamedArrays): void {
  const header: Record<string, z.infer<typeof entry>> = {};
  let offset = 0;
  for (const [name, { shape, values }] of arrays) {
    header[name] = { dtype: 'F32', shape: [...shape], data_offsets: [offset, offset + values.byteLength] };
    offset += values.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const head = Buffer.alloc(8 + Math.ceil(json.length / 8) * 8, ' ');
  head.writeBigUInt64LE(BigInt(head.length - 8));
  json.copy(head, 8);
  writeAtomically(file, [head, ...[...arrays.values()].flatMap(({ values }) => piecesOf(values))]);
}

/** Node reads and writes under 2 GiB at a time, and a large model's state is more. */
function piecesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array[] {
  return range(0, byteLength, PIECE).map(
    (at) => new Uint8Array(buffer, byteOffset + at, Math.min(PIECE, byteLength - at)),
  );
}

export function readSafetensors(file: string): NamedArrays {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    return readArrays(descriptor);
  } catch (error) {
    throw new UserError(
      `Cannot read the weights in ${file}: ${messageOf(error)}.`,
      'Restore the file, or delete it so that the pre-training runs again.',
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function readArrays(descriptor: number): NamedArrays {
  const { size } = fstatSync(descriptor);
  const read = (what: string, from: number, bytes: number): ArrayBuffer => {
    if (from + bytes > size) throw new Error(`${what} is cut short`);
    const buffer = new ArrayBuffer(bytes);
    for (const piece of piecesOf(new DataView(buffer)))
      readSync(descriptor, piece, 0, piece.length, from + piece.byteOffset);
    return buffer;
  };
  const headerLength = Number(new BigUint64Array(read('the header', 0, 8))[0]);
  const { __metadata__, ...header } = JSON.parse(Buffer.from(read('the header', 8, headerLength)).toString());
  const arrays: NamedArrays = new Map();
  for (const [name, description] of Object.entries(header)) {
    const { data } = entry.safeParse(description);
    if (!data) throw new Error(`${name} is not a float32 tensor`);
    const [from, to] = data.data_offsets;
    if (to - from !== 4 * elementCount(data.shape)) throw new Error(`${name} does not fill its shape`);
    arrays.set(name, { shape: data.shape, values: new Float32Array(read(name, 8 + headerLength + from, to - from)) });
  }
  return arrays;
}
