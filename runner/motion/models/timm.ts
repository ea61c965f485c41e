/** A timm ViT's weights, under the names and in the layout of the map transformer. */
import { range } from 'd3-array';
import { UserError } from '../../../common/errors.ts';
import { digestOfFile } from '../../../common/files.ts';
import type { Transfer } from '../../engine/model.ts';
import { type NamedArrays, readSafetensors } from '../../engine/safetensors.ts';
import { elementCount } from '../../engine/tensor.ts';
import { MAP_CHANNELS, MAP_OFFSET } from '../raster/draw.ts';
import type { PretrainSettings } from '../settings.ts';

/** `sha256` is part of the recipe, so the file must still be the one that was planned. */
export function timmWeights(
  { file, sha256 }: NonNullable<PretrainSettings['start']>,
  { vit, raster }: PretrainSettings,
): Transfer {
  const theirs = readSafetensors(file);
  if (digestOfFile(file) !== sha256) throw new UserError(`${file} changed after this job was planned.`, 'Run again.');
  const { patch, width, depth } = vit;
  const refusal = (fault: string) =>
    new UserError(
      `${file} is not a timm ViT of this size: ${fault}.`,
      `Give one of width ${width} and depth ${depth}, for ${raster.size} px images in ${patch} px patches.`,
    );
  const take = (name: string, ...shape: number[]): Float32Array => {
    const array = theirs.get(name);
    if (array?.shape.join() !== shape.join())
      throw refusal(`${name} is ${array ? `[${array.shape.join(', ')}], not [${shape.join(', ')}]` : 'missing'}`);
    theirs.delete(name);
    return array.values;
  };

  const arrays: NamedArrays = new Map();
  const put = (name: string, shape: number[], valueAt: (i: number) => number): void =>
    void arrays.set(`map.${name}`, { shape, values: new Float32Array(elementCount(shape)).map((_, i) => valueAt(i)) });
  const copy = (name: string, shape: number[], values: Float32Array): void => put(name, shape, (i) => values[i]);
  // PyTorch stores a weight as [out, in]. `first` is where its rows start, if it holds several.
  const matrix = (name: string, values: Float32Array, inputs: number, outputs: number, first = 0): void =>
    put(`${name}.weight`, [inputs, outputs], (i) => values[(first + (i % outputs)) * inputs + Math.floor(i / outputs)]);
  const linear = (name: string, from: string, inputs: number, outputs: number): void => {
    matrix(name, take(`${from}.weight`, outputs, inputs), inputs, outputs);
    copy(`${name}.bias`, [outputs], take(`${from}.bias`, outputs));
  };
  const norm = (name: string, from: string): void => {
    copy(`${name}.gain`, [width], take(`${from}.weight`, width));
    copy(`${name}.bias`, [width], take(`${from}.bias`, width));
  };

  const [tokens, pixels] = [1 + (raster.size / patch) ** 2, patch * patch];
  copy('class', [1, width], take('cls_token', 1, 1, width));
  copy('positions', [tokens, width], take('pos_embed', 1, tokens, width));
  const [kernel, bias] = [
    take('patch_embed.proj.weight', width, MAP_CHANNELS, patch, patch),
    take('patch_embed.proj.bias', width),
  ];
  const filterOf = (output: number): Float32Array =>
    kernel.subarray(output * MAP_CHANNELS * pixels, (output + 1) * MAP_CHANNELS * pixels);
  put('patches.weight', [pixels * MAP_CHANNELS, width], (i) => {
    const input = Math.floor(i / width);
    return filterOf(i % width)[(input % MAP_CHANNELS) * pixels + Math.floor(input / MAP_CHANNELS)];
  });
  // The bias takes back what the offset adds, so the same image gives the same tokens as in timm.
  put('patches.bias', [width], (i) => bias[i] - MAP_OFFSET * filterOf(i).reduce((a, b) => a + b));
  for (const i of range(depth)) {
    const [qkv, qkvBias] = [
      take(`blocks.${i}.attn.qkv.weight`, 3 * width, width),
      take(`blocks.${i}.attn.qkv.bias`, 3 * width),
    ];
    for (const [part, name] of ['query', 'key', 'value'].entries()) {
      matrix(`${i}.attention.${name}`, qkv, width, width, part * width);
      if (name !== 'key') copy(`${i}.attention.${name}.bias`, [width], qkvBias.subarray(part * width));
    }
    linear(`${i}.attention.out`, `blocks.${i}.attn.proj`, width, width);
    linear(`${i}.mlp.0`, `blocks.${i}.mlp.fc1`, width, 4 * width);
    linear(`${i}.mlp.1`, `blocks.${i}.mlp.fc2`, 4 * width, width);
    for (const name of ['norm1', 'norm2']) norm(`${i}.${name}`, `blocks.${i}.${name}`);
  }
  norm('norm', 'norm');
  const unused = [...theirs.keys()].find((name) => !name.startsWith('head.'));
  if (unused !== undefined) throw refusal(`${unused} has no place`);
  return { prefix: 'map.', arrays, source: file };
}
