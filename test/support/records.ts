import { SCRATCH_ARM } from '../../db/design.ts';
import { blankDesign } from '../../db/imported-records.ts';
import { Results } from '../../src/analysis/results.ts';

/** Results from rows of [arm, checkpoint, pre-training seed, fine-tuning seed, value]; a status in place of a value fails. */
export function resultsOf(rows, { metric = {}, design = {} } = {}) {
  const names = [...new Set(rows.map(([arm]) => arm))].filter((name) => name !== 'scratch');
  const track = {
    name: 'main',
    label: 'Main',
    data: null,
    metrics: [{ name: 'score', label: 'score', decimals: 2, better: 'higher', ...metric }],
    protocols: [{ name: 'standard', label: 'standard', notes: [] }],
    probes: [],
    checkpoints: [...new Set(rows.flatMap(([, checkpoint]) => checkpoint ?? []))].sort((a, b) => a - b),
  };
  const arms = [
    ...names.map((name) => ({ name, label: name, role: name.startsWith('side') ? 'side check' : 'ladder' })),
    SCRATCH_ARM,
  ];
  const records = rows.map(([arm, checkpoint, pretrainSeed, finetuneSeed, value], i) => ({
    ...{
      id: String(i),
      identity: String(i),
      stage: 'finetune',
      track: 'main',
      protocol: 'standard',
      arm,
      checkpoint,
      pretrainSeed,
      finetuneSeed,
    },
    status: typeof value === 'number' ? 'succeeded' : value,
    metrics: typeof value === 'number' ? { score: value } : {},
    provenance: { kind: 'run', parentId: null },
  }));
  return new Results({
    design: { ...blankDesign('test'), arms, tracks: [track], ...design },
    slots: records,
    executions: records,
    imports: [],
  });
}

/** One pre-training run's rows, with fine-tuning seeds from 1. */
export function seeded(arm, checkpoint, values, pretrainSeed = 0) {
  return values.map((value, i) => [arm, checkpoint, pretrainSeed, 10 * pretrainSeed + i + 1, value]);
}
