/** What each probe reports, as a study declares it. */
import { max, range } from 'd3-array';
import type { CostSettings, PretrainSettings } from '../settings.ts';

type Metrics = Record<string, { label: string; decimals: number; better?: 'lower' }>;

/** In metres a second: the speed at which nuScenes' attributes call a thing moving. */
export const MOVING_SPEED = 0.2;
/** A future point this near to an input point, in metres, is on surface that was already seen. */
export const SEEN_WITHIN = 0.3;

const lower = (label: string, decimals: number) => ({ label, decimals, better: 'lower' as const });

export const AUDIT_METRICS: Metrics = {
  seen: { label: 'future rays on static surface already seen (%)', decimals: 1 },
  revealed: { label: 'future rays on newly revealed surface (%)', decimals: 1 },
  moving: { label: 'future rays on moving objects (%)', decimals: 1 },
  alignment: lower('alignment error of static points (m)', 3),
  'alignment/no ego motion': lower('alignment error without ego motion (m)', 3),
  'alignment/augmented': lower('alignment error under augmentation (m)', 3),
  loss: lower('loss with the true action', 3),
  'loss/zeroed': lower('loss with the action zeroed', 3),
  'loss/shuffled': lower('loss with another clip’s action', 3),
  'gradient/present': { label: 'norm of the present term’s gradient', decimals: 2 },
  'gradient/future': { label: 'norm of the future term’s gradient', decimals: 2 },
  'gradient/ratio': { label: 'future gradient over present', decimals: 2 },
  'gradient/cosine': { label: 'cosine between the two gradients', decimals: 2 },
};

export const PARTS = { encoder: 'encoder', head: 'head', renderer: 'renderer or teacher' };

export function costMetrics({ flips }: CostSettings): Metrics {
  return {
    iteration: lower('iteration (ms)', 1),
    preparation: lower('preparing its batch (ms)', 1),
    ...Object.fromEntries(
      Object.entries(PARTS).map(([part, label]) => [`share/${part}`, lower(`${label} (% of the network)`, 1)]),
    ),
    coverage: { label: 'the three timed apart, over the whole (%)', decimals: 0 },
    ...Object.fromEntries(
      Object.keys(flips).map((flip) => [`iteration/${flip}`, lower(`iteration with ${flip} (ms)`, 1)]),
    ),
  };
}

export const READOUTS = {
  occupancy: 'hidden occupancy (AUC, %)',
  class: 'object class (AUC, %)',
  velocity: 'object velocity (R², %)',
  ego: 'ego motion (R², %)',
  rank: 'effective rank',
};
export type Readout = keyof typeof READOUTS;
export type Control = 'random' | 'shuffled';

/** Depth 0 is the encoder's output. */
export function readoutName(readout: Readout, depth: number, control?: Control): string {
  return `${readout}@${depth}${control ? `/${control}` : ''}`;
}

export function representationMetrics(_settings: unknown, arms: PretrainSettings[]): Metrics {
  const deepest = max(arms, (arm) => (arm.head === 'none' ? 0 : arm[arm.head].kernels.length)) ?? 0;
  const controls = { random: ', untrained', shuffled: ', labels shuffled' };
  return Object.fromEntries(
    (Object.keys(READOUTS) as Readout[]).flatMap((readout) =>
      range(deepest + 1).flatMap((depth) =>
        ([undefined, 'random', ...(readout === 'rank' ? [] : ['shuffled'])] as (Control | undefined)[]).map(
          (control) => {
            const label = `${READOUTS[readout]}${depth > 0 ? ` after block ${depth}` : ''}${control ? controls[control] : ''}`;
            return [readoutName(readout, depth, control), { label, decimals: 1 }];
          },
        ),
      ),
    ),
  );
}

/** What could not be measured is left out, rather than reported as NaN. */
export function measured(values: Record<string, number | undefined>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(values).filter((entry): entry is [string, number] => entry[1] !== undefined),
  );
}
