import { isDeepStrictEqual } from 'node:util';
import { validated } from '../../../common/validate.ts';
import { merged } from '../../study/settings.ts';
import { type CostSettings, type PretrainSettings, pretrainSettings } from '../settings.ts';

type Settings = Parameters<typeof merged>[0];

/** An arm under each flip that changes it and leaves it sound: no future cannot be had of an arm with no other loss. */
export function flippedArms({ flips }: CostSettings, arm: PretrainSettings): Map<string, PretrainSettings> {
  const arms = Object.entries(flips).flatMap(([label, change]): [string, PretrainSettings][] => {
    const whole = merged(arm as Settings, change);
    if (pretrainSettings.safeParse(whole).error?.issues.every(({ code }) => code === 'custom')) return [];
    const flipped = validated(pretrainSettings, whole, `The flip "${label}"`, 'Give it pre-training settings.');
    return isDeepStrictEqual(flipped, arm) ? [] : [[label, flipped]];
  });
  return new Map(arms);
}
