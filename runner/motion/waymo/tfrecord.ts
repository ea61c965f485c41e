import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import crc32c from 'crc-32/crc32c.js';
import { UserError } from '../../../common/errors.ts';

const [LENGTH_BYTES, CHECKSUM_BYTES] = [8, 4];

/** TensorFlow's masked CRC-32C. */
export function checksumOf(bytes: Uint8Array): number {
  const crc = crc32c.buf(bytes);
  return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
}

/** The payloads of an uncompressed TFRecord file, each after both of its checksums have been verified. */
export function* readRecords(file: string): Generator<Uint8Array> {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    for (let [position, number] = [0, 1]; position < size || number === 1; number++) {
      const checked = (length: number): Buffer => {
        const refusal = (fault: string) =>
          new UserError(
            `${file}: record ${number} ${fault}.`,
            'Download the file again; it must be an uncompressed TFRecord.',
          );
        if (position + length + CHECKSUM_BYTES > size) throw refusal('is cut short');
        const bytes = Buffer.allocUnsafe(length + CHECKSUM_BYTES);
        position += readSync(descriptor, bytes, 0, bytes.length, position);
        if (checksumOf(bytes.subarray(0, length)) !== bytes.readUInt32LE(length)) throw refusal('has a bad checksum');
        return bytes.subarray(0, length);
      };
      yield checked(Number(checked(LENGTH_BYTES).readBigUInt64LE()));
    }
  } finally {
    closeSync(descriptor);
  }
}
