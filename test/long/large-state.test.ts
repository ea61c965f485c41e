import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSafetensors, writeSafetensors } from '../../runner/engine/safetensors.ts';
import { newFolder } from '../support/machine.ts';

test('weights of over 2 GiB, as ViT-L’s state is, are written and read back', () => {
  const [file, values] = [join(newFolder(), 'state.safetensors'), new Float32Array(2 ** 29 + 1)];
  const places = [0, 2 ** 28 - 1, 2 ** 28, 2 ** 29];
  for (const [i, place] of places.entries()) values[place] = i + 1;
  const last = { shape: [1], values: Float32Array.of(5) };
  writeSafetensors(file, new Map(Object.entries({ large: { shape: [values.length], values }, last })));
  const read = readSafetensors(file);
  rmSync(file);
  expect([places.map((place) => read.get('large').values[place]), read.get('last')]).toEqual([[1, 2, 3, 4], last]);
});
