import { range } from 'd3-array';
import type { Transfer } from '../../engine/model.ts';
import { readSafetensors } from '../../engine/safetensors.ts';
import type { ProbeJob } from '../../execute/contract.ts';
import { evenlySpaced } from '../../training/order.ts';
import type { PreparedData } from '../prepared.ts';
import type { PretrainSettings, ProbeSettings } from '../settings.ts';

export type LidarProbeJob<Settings = ProbeSettings> = ProbeJob<Settings, PreparedData, PretrainSettings>;

/** Every checkpoint is probed with the same masks, rays and cells, whatever its own seed. */
export const PROBE_SEED = 0;

/** The whole checkpoint, head and all. */
export function weightsOf({ checkpoint }: LidarProbeJob): Transfer {
  return { prefix: '', arrays: readSafetensors(checkpoint), source: checkpoint };
}

/** Up to `count` items spread evenly, in whole batches; too few for one batch are repeated. */
export function batchesOf<Item>(items: readonly Item[], count: number, batchSize: number): Item[][] {
  const chosen = evenlySpaced(items, count);
  const batches = chosen.length === 0 ? 0 : Math.max(1, Math.floor(chosen.length / batchSize));
  return range(batches).map((batch) => range(batchSize).map((i) => chosen[(i * batches + batch) % chosen.length]));
}
