/** From a study's layers to the complete, checked settings of every arm and protocol. Nothing here touches data. */
import type { z } from 'zod';
import { oneOf } from '../../common/choices.ts';
import { UserError, within } from '../../common/errors.ts';
import { validated } from '../../common/validate.ts';
import type { Settings, Stage } from '../../db/design.ts';
import { type Place, placesOf } from './cells.ts';
import type { Resources, Study } from './define.ts';
import type { Trainer } from './parts.ts';
import { changesBetween, merged } from './settings.ts';

export interface ResolvedTrack {
  name: string;
  label: string;
  track: Study['tracks'][string];
  data: Settings;
  /** Pre-training settings by arm, fine-tuning settings by protocol, and each probe's. */
  arms: Map<string, Settings>;
  protocols: Map<string, Settings>;
  probes: Map<string, Settings>;
  resources: Record<Stage, Resources>;
  checkpoints: number[];
  places: Place[];
}

export function resolveTracks(study: Study, profileName: string): ResolvedTrack[] {
  const profile = study.profiles[oneOf('profile', Object.keys(study.profiles), profileName)];
  return Object.entries(study.tracks).map(([name, track]) => {
    const own = Object.hasOwn(profile.tracks, name) ? profile.tracks[name] : undefined;
    const layers = [study, track, profile, ...(own ? [own] : [])];
    const checked = (schema: z.ZodType | undefined, settings: Settings, what: string): Settings => {
      const place = `${study.file}: ${what} (track "${name}", profile "${profileName}")`;
      return schema ? (validated(schema, settings, place, 'Correct it there.') as Settings) : settings;
    };

    const variants = (
      stage: Stage,
      kind: string,
      differences: Record<string, { settings: Settings; trainer?: Trainer }>,
    ): Map<string, Settings> => {
      const base = merged(
        ...layers.flatMap(({ settings }) => [stage === 'probe' ? undefined : settings.shared, settings[stage]]),
      );
      const entries = Object.entries(differences).map(([variant, { settings, trainer }]): [string, Settings] => {
        const schema = (stage === 'probe' ? trainer : track.trainers?.[stage])?.settings;
        const whole = merged(base, settings);
        // With no schema to ask, a key that the base lacks is the only sign of a slip of the pen.
        const added = changesBetween(base, whole).find(({ from }) => from === undefined);
        if (added && !schema && stage !== 'probe') {
          throw new UserError(
            `${study.file}: the ${kind} "${variant}" sets the unknown key "${added.setting}".`,
            `Correct it, or give it a value for every ${kind} in "settings.${stage}", which has: ${Object.keys(base).join(', ') || 'nothing'}.`,
          );
        }
        return [variant, checked(schema, whole, `the ${stage} settings of the ${kind} "${variant}"`)];
      });
      return new Map(entries);
    };

    const resourcesOf = (stage: Stage): Resources =>
      Object.assign({}, ...layers.map(({ resources }) => resources[stage]));
    const checkpoints = track.trainers ? (own?.checkpoints ?? profile.checkpoints).toSorted((a, b) => a - b) : [];
    const [arms, protocols, probes] = [study.arms, track.protocols, track.probes].map(Object.keys);
    const axes = { arms, protocols, probes, checkpoints, seeds: own?.seeds ?? profile.seeds };
    const place = `${study.file}: the profile "${profileName}", track "${name}"`;
    return {
      ...{ name, track, checkpoints },
      label: own?.label ?? track.label ?? name,
      places: track.trainers ? within(place, () => placesOf(axes, own?.cells)) : [],
      data: checked(
        track.source?.settings,
        merged(...layers.map(({ settings }) => settings.data)),
        'the data settings',
      ),
      arms: variants('pretrain', 'arm', study.arms),
      protocols: variants('finetune', 'protocol', track.protocols),
      probes: variants('probe', 'probe', track.probes),
      resources: { pretrain: resourcesOf('pretrain'), finetune: resourcesOf('finetune'), probe: resourcesOf('probe') },
    };
  });
}
