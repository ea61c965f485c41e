import type { Picture } from '../../execute/contract.ts';
import { inputClouds } from '../cloud.ts';
import { worldToEgo } from '../scene.ts';
import type { DetectorSettings } from '../settings.ts';
import { boxLayer, pointLayer, positionsOf, topView } from '../top-view.ts';
import type { FoundFrame } from './benchmark.ts';
import { isOnGrid, labelsOf } from './labels.ts';

const MIN_SCORE = 0.3;

/** The first validation frame that has a label: never one chosen for how it turned out. */
export function detectionPicture(
  root: string,
  frames: readonly FoundFrame[],
  settings: DetectorSettings,
): Picture | undefined {
  const first = frames.find(({ frame }) => labelsOf(frame, worldToEgo(frame), settings).length > 0);
  if (!first) return undefined;
  const view = worldToEgo(first.frame);
  const sure = first.found.filter((box) => box.score >= MIN_SCORE && isOnGrid(box, settings));
  const layers = [
    pointLayer('input', 'context', positionsOf(inputClouds(root, first.frame, view, settings)[0]), settings),
    boxLayer('true boxes', 'truth', labelsOf(first.frame, view, settings)),
    boxLayer(`detections scoring ${MIN_SCORE} or more`, 'model', sure),
  ];
  return topView('The first labelled validation frame', [{ title: 'Detections against truth', layers }], settings);
}
