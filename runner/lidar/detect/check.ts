/** What can be known to go wrong with a fine-tuning before anything trains. */
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../../common/errors.ts';
import { truthOf } from '../nuscenes/scored-boxes.ts';
import { type PreparedData, readSplit } from '../prepared.ts';
import type { CenterPointSettings, SharedSettings } from '../settings.ts';
import { labelledSubset } from './labels.ts';

export function checkDetection({
  settings,
  data,
  metrics,
}: {
  settings: CenterPointSettings;
  data: PreparedData;
  metrics: string[];
}): void {
  const reported = [
    'mAP',
    'NDS',
    'mATE',
    'mASE',
    'mAOE',
    'mAVE',
    'mAAE',
    ...settings.classes.map((name) => `AP/${name}`),
  ];
  const unknown = metrics.find((name) => !reported.includes(name));
  if (unknown !== undefined)
    throw new UserError(
      `The track has the metric "${unknown}", which CenterPoint will not report.`,
      `It reports ${reported.join(', ')}.`,
    );

  let [scenes, boxes] = [0, 0];
  for (const { frames } of readSplit(data, 'val'))
    [scenes, boxes] = [scenes + 1, boxes + frames.flatMap((frame) => truthOf(frame, settings)).length];
  if (boxes === 0) {
    throw new UserError(
      `${data.root} has no validation ${scenes === 0 ? 'scene' : `box of ${settings.classes.join(', ')} within ${settings.range} m`} to score a detector on.`,
      'List labelled scenes under "val" in a splits.json beside the tables, or pre-train only, with --stage pretrain.',
    );
  }
  labelledSubset(data, settings);
}

/** Other voxels would load without complaint, and mean something else to the encoder. */
export function checkTransfer(settings: CenterPointSettings, arm: { name: string; settings: unknown }): void {
  const pretrained = arm.settings as Partial<SharedSettings>;
  const key = (['encoder', 'grid'] as const).find(
    (each) => each in pretrained && !isDeepStrictEqual(pretrained[each], settings[each]),
  );
  if (key)
    throw new UserError(
      `The arm "${arm.name}" pre-trains with another "${key}" than the detector has.`,
      'Give that setting under "shared" only.',
    );
}
