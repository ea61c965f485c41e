/** From a study's layers to the complete, checked settings of every arm and protocol. Nothing here touches data. */
import type { z } from 'zod';
import { oneOf } from '../../common/choices.ts';
import { UserError } from '../../common/errors.ts';
import { validated } from '../../common/validate.ts';
import type { Settings, Stage } from '../../db/design.ts';
import type { Resources, Study } from './define.ts';
import { changesBetween, merged } from './settings.ts';

export interface ResolvedTrack {
  name: string;
  track: Study['tracks'][string];
  data: Settings;
  /** Pre-training settings by arm, and fine-tuning settings by protocol. */
  arms: Map<string, Settings>;
  protocols: Map<string, Settings>;
  resources: Record<Stage, Resources>;
}

export function resolveTracks(study: Study, profileName: string): ResolvedTrack[] {
  const profile = study.profiles[oneOf('profile', Object.keys(study.profiles), profileName)];
  return Object.entries(study.tracks).map(([name, track]) => {
    const layers = [study, track, profile];
    const checked = (schema: z.ZodType | undefined, settings: Settings, what: string): Settings => {
      const place = `${study.file}: ${what} (track "${name}", profile "${profileName}")`;
      return schema ? (validated(schema, settings, place, 'Correct it there.') as Settings) : settings;
    };

    const variants = (
      stage: Stage,
      kind: string,
      differences: Record<string, { settings: Settings }>,
    ): Map<string, Settings> => {
      const base = merged(...layers.flatMap(({ settings }) => [settings.shared, settings[stage]]));
      const entries = Object.entries(differences).map(([variant, { settings }]): [string, Settings] => {
        const whole = merged(base, settings);
        // With no schema to ask, a key that the base lacks is the only sign of a slip of the pen.
        const added = changesBetween(base, whole).find(({ from }) => from === undefined);
        if (added && !track.trainers?.[stage].settings) {
          throw new UserError(
            `${study.file}: the ${kind} "${variant}" sets the unknown key "${added.setting}".`,
            `Correct it, or give it a value for every ${kind} in "settings.${stage}", which has: ${Object.keys(base).join(', ') || 'nothing'}.`,
          );
        }
        return [
          variant,
          checked(track.trainers?.[stage].settings, whole, `the ${stage} settings of the ${kind} "${variant}"`),
        ];
      });
      return new Map(entries);
    };

    const resourcesOf = (stage: Stage): Resources =>
      Object.assign({}, ...layers.map(({ resources }) => resources[stage]));
    return {
      name,
      track,
      data: checked(
        track.source?.settings,
        merged(...layers.map(({ settings }) => settings.data)),
        'the data settings',
      ),
      arms: variants('pretrain', 'arm', study.arms),
      protocols: variants('finetune', 'protocol', track.protocols),
      resources: { pretrain: resourcesOf('pretrain'), finetune: resourcesOf('finetune') },
    };
  });
}
