/** What a study imports as "study-ladder/lidar". Nothing here loads ONNX Runtime; the trainers' own process does. */
import { UserError } from '../../common/errors.ts';
import { counted, listed } from '../../common/words.ts';
import { typeScriptCommand } from '../execute/typescript-command.ts';
import type { Trainer } from '../study/parts.ts';
import { checkDetection, checkTransfer } from './detect/check.ts';
import { CLASS_RANGES, DETECTION_CLASSES } from './nuscenes/classes.ts';
import type { PreparedData } from './prepared.ts';
import { clipsOf } from './pretrain/clips.ts';
import { REVISIONS } from './revisions.ts';
import { type CenterPointSettings, centerPointSettings, type PretrainSettings, pretrainSettings } from './settings.ts';

export type { CenterPointSettings, DataSettings, PretrainSettings, SharedSettings } from './settings.ts';
export { nuScenesLayout } from './source.ts';

const command = typeScriptCommand(new URL('main.ts', import.meta.url));

export const renderingPretrainer: Trainer<PretrainSettings, PreparedData> = {
  command,
  name: 'rendering',
  revision: REVISIONS.pretrain,
  settings: pretrainSettings,
  check({ settings, data, checkpoints }) {
    const late = checkpoints.find((step) => step > settings.steps);
    if (late !== undefined) {
      throw new UserError(
        `The profile asks for a checkpoint at step ${late}, but pre-training ends at step ${settings.steps}.`,
        'Lower "checkpoints", or raise the pre-training setting "steps".',
      );
    }
    clipsOf(data, settings);
  },
};

export const centerPointTrainer: Trainer<CenterPointSettings, PreparedData> = {
  command,
  name: 'centerpoint',
  revision: REVISIONS.finetune,
  settings: centerPointSettings,
  check: checkDetection,
  checkTransfer,
  notes({ classes, range, labelledFrames }) {
    const limits = [
      ...(classes.length < DETECTION_CLASSES.length
        ? [`on ${classes.length} of the ${DETECTION_CLASSES.length} classes (${classes.join(', ')})`]
        : []),
      ...(classes.some((name) => range < CLASS_RANGES[name]) ? [`within ${range} m`] : []),
    ];
    const scope = limits.length > 0 ? ` and scored only ${listed(limits)}` : '';
    return [`Fine-tuned on ${counted(labelledFrames, 'labelled frame')}${scope}.`];
  },
};
