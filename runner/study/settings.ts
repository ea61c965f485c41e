/** Laying settings over one another, and telling how two sets differ. */
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../common/files.ts';
import type { Change, Json, Settings } from '../../db/design.ts';

/** Objects merge key by key; anything else, a list too, is replaced whole. */
export function merged(...layers: (Settings | undefined)[]): Settings {
  const result = new Map<string, Json>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    const below = result.get(key);
    result.set(key, isRecord(below) && isRecord(value) ? merged(below, value) : value);
  }
  return Object.fromEntries(result);
}

export function changesBetween(from: Settings, to: Settings, prefix = ''): Change[] {
  return [...new Set([...Object.keys(from), ...Object.keys(to)])].flatMap((key) => {
    const [a, b] = [from, to].map((side) => (Object.hasOwn(side, key) ? side[key] : undefined));
    if (isRecord(a) && isRecord(b)) return changesBetween(a, b, `${prefix}${key}.`);
    return isDeepStrictEqual(a, b) ? [] : { setting: prefix + key, from: a, to: b };
  });
}

/** Whether the dotted path `setting` is `owner` or lies under it. */
export function isWithin(setting: string, owner: string): boolean {
  return setting === owner || setting.startsWith(`${owner}.`);
}

export function hasSetting(settings: Json, path: string): boolean {
  const [key, ...rest] = path.split('.');
  if (!isRecord(settings)) return false;
  return Object.hasOwn(settings, path) || (Object.hasOwn(settings, key) && hasSetting(settings[key], rest.join('.')));
}
