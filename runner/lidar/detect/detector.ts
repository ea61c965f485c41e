import type { Model, Scope } from '../../engine/model.ts';
import type { Objective } from '../../engine/objective.ts';
import type { Target } from '../../engine/program.ts';
import type { DetectorSettings } from '../settings.ts';
import type { DetectorBatch, DetectorInput } from './batch.ts';
import type { FoundBox } from './benchmark.ts';
import { centerPoint } from './centerpoint.ts';
import { transFusion } from './transfusion/transfusion.ts';

export interface Detector {
  objective(scope: Scope, settings: DetectorSettings): Objective;
  /** Adds to a batch whatever the objective needs that depends on the present weights. */
  compileAssignment(
    target: Target,
    model: Model,
    settings: DetectorSettings,
  ): Promise<(batch: DetectorBatch) => Promise<DetectorBatch>>;
  /** For one frame at a time; the best box first. */
  compileDetection(
    target: Target,
    model: Model,
    settings: DetectorSettings,
  ): Promise<(input: DetectorInput) => Promise<FoundBox[]>>;
}

export const DETECTORS: Record<DetectorSettings['detector'], Detector> = {
  centerpoint: centerPoint,
  transfusion: transFusion,
};
