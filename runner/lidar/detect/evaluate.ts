import type { Model } from '../../engine/model.ts';
import { compile, type Target } from '../../engine/program.ts';
import { type DetectedFrame, scoreDetections } from '../nuscenes/metric.ts';
import { type PreparedData, readSplit } from '../prepared.ts';
import { worldToEgo } from '../scene.ts';
import type { CenterPointSettings } from '../settings.ts';
import { detectorInput } from './batch.ts';
import { centerPoint } from './centerpoint.ts';
import { decodeDetections } from './decode.ts';

/** The nuScenes metric on the validation split, with mAP, NDS and the APs in percent. */
export async function evaluate(
  target: Target,
  model: Model,
  data: PreparedData,
  settings: CenterPointSettings,
): Promise<Record<string, number>> {
  const detector = await compile(target, { read: centerPoint(model.trace('evaluation'), settings, 1) });
  const detected: DetectedFrame[] = [];
  for (const { frames } of readSplit(data, 'val')) {
    for (const frame of frames) {
      const { read } = await detector.run(detectorInput(data.root, [frame], [worldToEgo(frame)], settings));
      detected.push({ frame, detections: decodeDetections(frame, read.scores, read.boxes, settings) });
    }
  }

  const { mean_ap, nd_score, tp_errors, mean_dist_aps } = scoreDetections(detected, settings);
  const errors = {
    mATE: tp_errors.trans_err,
    mASE: tp_errors.scale_err,
    mAOE: tp_errors.orient_err,
    mAVE: tp_errors.vel_err,
    mAAE: tp_errors.attr_err,
  };
  return {
    mAP: 100 * mean_ap,
    NDS: 100 * nd_score,
    // Cones and barriers alone leave some errors undefined.
    ...Object.fromEntries(Object.entries(errors).filter(([, error]) => !Number.isNaN(error))),
    ...Object.fromEntries(Object.entries(mean_dist_aps).map(([name, ap]) => [`AP/${name}`, 100 * ap])),
  };
}
