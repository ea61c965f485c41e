import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface Peer {
  ask<Answer>(request: object): Promise<Answer>;
  close(): void;
}

/** Starts PyTorch on a workload, whose typed arrays go into a file beside its JSON. It then waits to be asked. */
export function startPeer(python: string, folder: string, workload: object): Peer {
  const chunks: Uint8Array[] = [];
  let offset = 0;
  const json = JSON.stringify(workload, (_, value) => {
    if (!(value instanceof Float32Array || value instanceof Int32Array)) return value;
    chunks.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    offset += value.byteLength;
    return {
      dtype: value instanceof Int32Array ? 'int32' : 'float32',
      offset: offset - value.byteLength,
      count: value.length,
    };
  });
  writeFileSync(join(folder, 'workload.json'), json);
  writeFileSync(join(folder, 'workload.bin'), Buffer.concat(chunks));

  const child = spawn(python, ['-B', fileURLToPath(new URL('pytorch/steps.py', import.meta.url)), folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { value, done } = await answers.next();
      if (done) throw new Error('PyTorch stopped.');
      return JSON.parse(value);
    },
    close: () => child.stdin.end(),
  };
}
