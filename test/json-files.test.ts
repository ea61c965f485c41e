import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamJson } from '../common/json-files.ts';
import { newFolder } from './support/machine.ts';

async function membersOf(text, nested) {
  const seen = [];
  await streamJson(join(newFolder({ 'a.json': text }), 'a.json'), (...member) => seen.push(member), nested);
  return seen;
}

test('streaming gives what JSON.parse gives, wherever a chunk of the file ends', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\,[]{}: é😀', 'NaN', 'results') });
  const object = fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 })));
  const holds = fc.asyncProperty(object, object, fc.nat(2), fc.nat(200), async (meta, results, indent, cut) => {
    const text = JSON.stringify({ meta, results, after: [1] }, null, indent);
    const whole = JSON.parse(text);
    expect(await membersOf(`\uFEFF${' '.repeat(2 ** 20 - cut)}${text}\r\n`, 'results')).toEqual([
      [whole.meta, 'meta', false],
      ...Object.entries(whole.results).map(([key, value]) => [value, key, true]),
      [[1], 'after', false],
    ]);
  });
  return fc.assert(holds, { seed: 1, numRuns: 40 });
});

test('a bare NaN is null, and one in a string is text', async () => {
  expect(await membersOf('[{"a": "[NaN]", "b": [NaN]}, NaN]')).toEqual([
    [{ a: '[NaN]', b: [null] }, 0, false],
    [null, 1, false],
  ]);
});

test.each([
  '',
  '3',
  '[1,]',
  '[,1]',
  '[1 2]',
  '[1}',
  '[1]]',
  '[1] x',
  '[1][2]',
  '{"a": 1,}',
  '{"a"}',
  '[{"a": 1]}]',
  '["a',
  '{"results": {} "b": 1}',
  '{"results": [1}}',
])('what is not one JSON document is refused: %s', (text) =>
  expect(membersOf(text, 'results')).rejects.toThrow(/^Cannot read .*a\.json/),
);
