import { UserError } from '../../common/errors.ts';
import type { Edge, Settings } from '../../db/design.ts';
import type { Study } from './define.ts';
import { changesBetween, hasSetting, isWithin } from './settings.ts';

/** What changes from the first arm of each pair to the second, read from their resolved settings on every track. */
export function edgesOf(
  study: Study,
  pairs: readonly [string, string][],
  tracks: readonly Map<string, Settings>[],
): Edge[] {
  const factors = Object.entries(study.factors);
  for (const [name, { settings }] of factors) {
    const unknown = settings.find(
      (path) => !tracks.some((arms) => [...arms.values()].some((arm) => hasSetting(arm, path))),
    );
    if (unknown === undefined) continue;
    throw new UserError(
      `${study.file}: the factor "${name}" owns "${unknown}", which is not a pre-training setting.`,
      'Correct the name; write a nested setting with dots, as in "mask.ratio".',
    );
  }

  return pairs.map(([from, to]) => {
    const all = tracks.flatMap((arms) => changesBetween(arms.get(from) ?? {}, arms.get(to) ?? {}));
    const changes = all.filter(({ setting }, i) => all.findIndex((change) => change.setting === setting) === i);
    if (changes.length === 0) {
      throw new UserError(
        `${study.file}: the arms "${from}" and "${to}" have the same settings.`,
        'Give one a setting of its own, or take it off the ladder.',
      );
    }
    const owns = (paths: string[], setting: string): boolean => paths.some((path) => isWithin(setting, path));
    for (const { setting } of changes) {
      const owners = factors.filter(([, { settings }]) => owns(settings, setting)).map(([name]) => `"${name}"`);
      if (owners.length === 1) continue;
      throw new UserError(
        `${study.file}: "${from}" and "${to}" differ in the setting "${setting}", which ${owners.length > 1 ? `${owners.join(' and ')} both own` : 'no factor owns'}.`,
        'List it under exactly one of "factors", or give both arms the same value.',
      );
    }
    const changed = factors.map(([name, { label = name, settings }]) => ({
      name,
      label,
      changes: changes.filter(({ setting }) => owns(settings, setting)),
    }));
    return { from, to, factors: changed.filter((factor) => factor.changes.length > 0) };
  });
}
