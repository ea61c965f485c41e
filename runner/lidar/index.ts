/** What a study imports as "study-ladder/lidar". Nothing here loads ONNX Runtime; the trainers' own process does. */
import { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { counted, listed } from '../../common/words.ts';
import { builtIns, requireReached } from '../training/built-in.ts';
import { BENCHMARKS } from './detect/benchmark.ts';
import { checkDetection, checkTransfer } from './detect/check.ts';
import { describeSubset } from './detect/labels.ts';
import { framesOf, type PreparedData } from './prepared.ts';
import { clipsOf, clipToDraw, describeClips } from './pretrain/clips.ts';
import { flippedArms } from './probes/flips.ts';
import { AUDIT_METRICS, costMetrics, representationMetrics, SEEN_WITHIN } from './probes/metrics.ts';
import { REVISIONS, type TrainerName } from './revisions.ts';
import { costSettings, detectorSettings, type PretrainSettings, pretrainSettings, probeSettings } from './settings.ts';

export { nuScenesLayout } from './nuscenes/source.ts';
export { onceLayout } from './once/source.ts';
export type { DetectorSettings, PretrainSettings, SharedSettings } from './settings.ts';

const builtIn = builtIns<TrainerName, PreparedData>(new URL('main.ts', import.meta.url), REVISIONS);

export const renderingPretrainer = builtIn('rendering', pretrainSettings, {
  describeUse: describeClips,
  check({ settings, data, checkpoints }) {
    requireReached(checkpoints, settings);
    clipsOf(data, settings);
  },
});

export const detectorTrainer = builtIn('detector', detectorSettings, {
  describeUse: describeSubset,
  check: checkDetection,
  checkTransfer,
  notes(settings) {
    const { labelledFrames } = settings;
    const frames =
      typeof labelledFrames === 'number'
        ? counted(labelledFrames, 'labelled frame')
        : `${labelledFrames} of the labelled frames`;
    const limits = BENCHMARKS[settings.benchmark].limitsOf(settings);
    return [`Fine-tuned on ${frames}${limits.length > 0 ? ` and scored only ${listed(limits)}` : ''}.`];
  },
});

export const auditProbe = {
  label: 'what the future objective sees',
  metrics: AUDIT_METRICS,
  trainer: builtIn('audit', probeSettings, {
    notes: ({ frames }) => [
      `On up to ${frames} pre-training clips, one keyframe ahead. Surface counts as seen within ${SEEN_WITHIN} m of a point of the unmasked input, and the alignment error is the mean distance to the nearest. Objects are known to move only where labels give a velocity.`,
    ],
  }),
};

export const costProbe = {
  label: 'cost inside one iteration',
  metrics: costMetrics,
  trainer: builtIn('cost', costSettings, {
    checkTransfer: (settings, arm) => void flippedArms(settings, arm.settings as PretrainSettings),
    notes: () => [
      'Medians over rounds of cached batches, forward and backward, looking one keyframe ahead where an arm does.',
    ],
  }),
};

export const representationProbe = {
  label: 'linear probes',
  metrics: representationMetrics,
  trainer: builtIn('representation', probeSettings, {
    check({ data }) {
      if (framesOf(data, 'val').length === 0)
        throw new UserError(
          `${data.root} has no validation scene to score a probe on.`,
          'Add one, or pre-train only, with --stage pretrain.',
        );
    },
    notes: ({ frames }) => [
      `Ridge regression, fitted on up to ${frames} training frames and scored on up to ${frames} validation frames.`,
    ],
  }),
};

export const picturesProbe = {
  label: 'pictures',
  trainer: builtIn('pictures', z.object({}), { check: ({ data }) => void clipToDraw(data) }),
};
