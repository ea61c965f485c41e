/** What a study imports as "study-ladder/motion". Nothing here loads ONNX Runtime; the trainers' own process does. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from '../../common/errors.ts';
import { digestOfFile } from '../../common/files.ts';
import { counted } from '../../common/words.ts';
import { builtIns, requireReached, requireSame } from '../training/built-in.ts';
import { METRICS } from './forecast/metrics.ts';
import type { MotionData } from './prepared.ts';
import { requireSuited } from './pretrain/objectives.ts';
import { REVISIONS } from './revisions.ts';
import { forecastSettings, type PretrainSettings, pretrainSettings, SHARED_KEYS } from './settings.ts';
import {
  describeForecasting,
  describePretraining,
  labelledEntries,
  pretrainingEntries,
  requireValidation,
} from './subsets.ts';

export type { ForecastSettings, PretrainSettings } from './settings.ts';
export { motionScenarios } from './source.ts';

const builtIn = builtIns<keyof typeof REVISIONS, MotionData>(new URL('main.ts', import.meta.url), REVISIONS);

export const viewsPretrainer = builtIn('views', pretrainSettings, {
  describeUse: describePretraining,
  check({ settings, data, checkpoints }) {
    requireReached(checkpoints, settings);
    requireSuited(settings);
    pretrainingEntries(data);
  },
});

export const forecastTrainer = builtIn('forecaster', forecastSettings, {
  describeUse: describeForecasting,
  check({ settings, data, metrics }) {
    const unknown = metrics.find((name) => !METRICS.includes(name));
    if (unknown !== undefined)
      throw new UserError(
        `The track has the metric "${unknown}", which the forecaster will not report.`,
        `It reports ${METRICS.join(', ')}.`,
      );
    if (!settings.usesPast && settings.model !== 'redmotion')
      throw new UserError(
        'Only RedMotion can do without the past trajectory.',
        'Set "usesPast" to true, and "raster.steps" to 1.',
      );
    requireValidation(data);
    labelledEntries(data, settings);
  },
  checkTransfer: (settings, arm) => requireSame(SHARED_KEYS, settings, arm),
  notes({ labelledTracks, modes }) {
    const tracks =
      typeof labelledTracks === 'number'
        ? counted(labelledTracks, 'labelled track')
        : `${labelledTracks} of the labelled tracks`;
    return [`Fine-tuned on ${tracks}, with ${counted(modes, 'mode')}.`];
  },
});

/** The setting `start` for a timm-named safetensors file in the study's own folder; null if it is not there. */
export function suppliedWeights(file: URL): PretrainSettings['start'] {
  return existsSync(file) ? { file: basename(fileURLToPath(file)), sha256: digestOfFile(fileURLToPath(file)) } : null;
}
