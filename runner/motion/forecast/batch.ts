import type { Noisy } from '../../engine/dropout.ts';
import type { Example } from '../example.ts';
import type { TokenInput } from '../models/redmotion.ts';
import type { RasterInput } from '../models/vit.ts';
import { rasterBatch } from '../raster/draw.ts';
import type { ForecastSettings } from '../settings.ts';
import { pastBatch, roadTokens, tokenBatch } from '../tokens.ts';

export interface ForecastBatch extends Noisy, Partial<RasterInput & TokenInput> {
  /** [samples, steps · 2], and 1 where that coordinate was seen. */
  future: Float32Array;
  isSeen: Float32Array;
}

export function forecastBatch(
  examples: readonly Example[],
  noise: Noisy['noise'],
  settings: ForecastSettings,
): ForecastBatch {
  const { model, road, usesPast } = settings;
  const labels = { noise, ...futuresOf(examples) };
  if (model === 'redmotion')
    return {
      ...labels,
      road: tokenBatch(
        examples.map((example) => roadTokens(example, road)),
        road,
      ),
      past: pastBatch(examples, usesPast),
    };
  return { ...labels, ...rasterBatch(examples, settings) };
}

function futuresOf(examples: readonly Example[]): Pick<ForecastBatch, 'future' | 'isSeen'> {
  const [future, isSeen] = [0, 1].map(() => new Float32Array((examples.length * examples[0].future.length * 2) / 3));
  let to = 0;
  for (const { future: poses } of examples) {
    for (let at = 0; at < poses.length; at++) {
      if (at % 3 === 2) continue;
      future[to] = poses[at] || 0;
      isSeen[to++] = Number(!Number.isNaN(poses[at]));
    }
  }
  return { future, isSeen };
}
