import type { Noisy } from '../../engine/dropout.ts';
import { keyedRandom } from '../../random.ts';
import type { Example } from '../example.ts';
import type { TokenInput } from '../models/redmotion.ts';
import type { RasterInput } from '../models/vit.ts';
import { augmentedView } from '../raster/augment.ts';
import { drawMap, MAP_OFFSET, patchesOf, rasterBatch } from '../raster/draw.ts';
import type { PretrainSettings } from '../settings.ts';
import { movedTokens, roadTokens, type Token, tokenBatch } from '../tokens.ts';

export type PretrainBatch = Noisy & Partial<RasterInput & TokenInput>;
type Noise = Noisy['noise'];

/** No future is read. Two views of a sample lie half the batch apart. */
export function pretrainBatch(examples: readonly Example[], noise: Noise, settings: PretrainSettings): PretrainBatch {
  const { objective, road } = settings;
  if (objective === 'tokens') return { noise, road: tokenBatch(tokenViews(examples, noise, settings), road) };
  if (objective !== 'tmcl') return { noise, map: patchesOf(mapViews(examples, noise, settings), settings, MAP_OFFSET) };
  return { noise, ...rasterBatch(examples, settings) };
}

export function mapViews(
  examples: readonly Example[],
  { seed, batch }: Noise,
  { raster, augmentation }: PretrainSettings,
): Float32Array[] {
  const [maps, random] = [
    examples.map((example) => drawMap(example, raster)),
    keyedRandom(seed, 'augmentation', batch),
  ];
  return [...maps, ...maps].map((map) => augmentedView(map, raster.size, augmentation, random));
}

/** The first view is as it was. The second is the same tokens, turned about the agent and then shifted. */
export function tokenViews(
  examples: readonly Example[],
  { seed, batch }: Noise,
  { road, augmentation }: PretrainSettings,
): Token[][] {
  const [plain, random] = [
    examples.map((example) => roadTokens(example, road)),
    keyedRandom(seed, 'augmentation', batch),
  ];
  const within = (limit: number): number => random.between(-limit, limit);
  const { shift, rotation } = augmentation;
  return [...plain, ...plain.map((tokens) => movedTokens(tokens, [within(shift), within(shift), within(rotation)]))];
}
