/** The safetensors format, for float32: an 8-byte header length, a JSON header, then the raw little-endian values. */
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf, UserError } from '../../common/errors.ts';
import { writeAtomically } from '../../common/files.ts';
import { elementCount } from './tensor.ts';

export type NamedArrays = Map<string, { shape: readonly number[]; values: Float32Array }>;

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
  const bodies = [...arrays.values()].map(({ values }) =>
    Buffer.from(values.buffer, values.byteOffset, values.byteLength),
  );
  writeAtomically(file, Buffer.concat([head, ...bodies]));
}

export function readSafetensors(file: string): NamedArrays {
  try {
    const bytes = readFileSync(file);
    const start = 8 + Number(bytes.readBigUInt64LE());
    const { __metadata__, ...header } = JSON.parse(bytes.toString('utf8', 8, start));
    const arrays: NamedArrays = new Map();
    for (const [name, description] of Object.entries(header)) {
      const { data } = entry.safeParse(description);
      if (!data) throw new Error(`${name} is not a float32 tensor`);
      const body = bytes.subarray(start + data.data_offsets[0], start + data.data_offsets[1]);
      if (body.length !== 4 * elementCount(data.shape)) throw new Error(`${name} is cut short`);
      arrays.set(name, { shape: data.shape, values: new Float32Array(Uint8Array.from(body).buffer) });
    }
    return arrays;
  } catch (error) {
    throw new UserError(
      `Cannot read the weights in ${file}: ${messageOf(error)}.`,
      'Restore the file, or delete it so that the pre-training runs again.',
    );
  }
}
