/** Reading an arm along its checkpoints. */
import { greatest, group } from 'd3-array';
import { counted, listed } from '../../common/words.ts';
import type { Arm } from '../../db/design.ts';
import { meanOf } from './inference.ts';
import type { Summary } from './levels.ts';
import type { Cell, Results, View } from './results.ts';

export interface Point {
  checkpoint: number;
  cell: Cell;
  summary: Summary;
}

export interface Best extends Point {
  /** A peak has a lower score on both sides. At an end point the true best may lie outside what was measured. */
  shape: 'peak' | 'end point' | 'plateau' | 'only checkpoint';
  /** Each run's score at the checkpoint that the other runs would choose, averaged. It has no winner's curse. */
  heldOut: { mean: number; runs: number } | null;
}

/** The checkpoints at which an arm has a score, in order. */
export function trajectoryOf(results: Results, view: View, arm: Arm): Point[] {
  if (arm.role === 'reference') return [];
  return view.track.checkpoints.flatMap((checkpoint) => {
    const cell = results.cell(view, arm, checkpoint);
    const summary = results.summary(cell, view.metric);
    return summary ? { checkpoint, cell, summary } : [];
  });
}

export function bestCheckpoint(results: Results, view: View, arm: Arm): Best | undefined {
  const sign = view.metric.better === 'higher' ? 1 : -1;
  const points = trajectoryOf(results, view, arm);
  const best = greatest(points, ({ summary }) => sign * summary.mean);
  if (!best) return undefined;
  const at = points.indexOf(best);
  const isEnd = at === 0 || at === points.length - 1;
  const shape =
    points.length === 1
      ? 'only checkpoint'
      : isEnd
        ? 'end point'
        : points[at + 1].summary.mean === best.summary.mean
          ? 'plateau'
          : 'peak';

  const seeds = new Set(points.flatMap(({ summary }) => summary.runs.map(({ pretrainSeed }) => pretrainSeed)));
  const scores = [...seeds].flatMap((seed) => {
    const candidates = points.flatMap(({ summary: { runs } }) => {
      const own = runs.find(({ pretrainSeed }) => pretrainSeed === seed);
      const others = runs.filter((run) => run !== own).map(({ value }) => value);
      return own && others.length > 0 ? { own: own.value, others: meanOf(others) } : [];
    });
    return greatest(candidates, ({ others }) => sign * others)?.own ?? [];
  });
  return {
    ...best,
    shape,
    heldOut: scores.length > 1 && points.length > 1 ? { mean: meanOf(scores), runs: scores.length } : null,
  };
}

/** Why each checkpoint that cannot be joined into a curve cannot: its arms are not replicated alike. */
export function unevenCheckpoints(results: Results, view: View, arms: readonly Arm[]): Map<number, string> {
  const trajectories = arms.map((arm) => trajectoryOf(results, view, arm));
  const sizeOf = ({ summary }: Point): string => counted(summary.members.length, summary.unit ?? 'fine-tuning seed');
  const uneven = new Map<number, string>();
  for (const checkpoint of view.track.checkpoints) {
    const points = trajectories.flatMap(
      (trajectory) => trajectory.find((point) => point.checkpoint === checkpoint) ?? [],
    );
    if (new Set(points.map(sizeOf)).size < 2) continue;
    const [usual] = greatest(group(points, sizeOf), ([, some]) => some.length) ?? [];
    const odd = points
      .filter((point) => sizeOf(point) !== usual)
      .map((point) => `${point.cell.arm.label} has ${sizeOf(point)}`);
    const rest = points.filter((point) => sizeOf(point) === usual);
    uneven.set(
      checkpoint,
      `${listed(odd)}, where ${rest.length > 1 ? 'the others have' : `${rest[0].cell.arm.label} has`} ${usual}`,
    );
  }
  return uneven;
}

/** Whether the cells' scores start from two trainings of one seed that saved different weights at the same checkpoint. */
export function mixesTrainings({ executions: trainings }: Cell, cells: readonly Cell[]): boolean {
  const scored = cells.flatMap(({ executions }) => executions.filter(({ status }) => status === 'succeeded'));
  const parents = new Set(scored.map(({ provenance }) => (provenance.kind === 'run' ? provenance.parentId : null)));
  const saved = trainings
    .filter(({ id }) => parents.has(id))
    .flatMap(({ identity, checkpoints }) =>
      checkpoints.map(({ checkpoint, digest }) => ({ place: `${identity} ${checkpoint}`, digest })),
    );
  return [...group(saved, ({ place }) => place).values()].some(
    (copies) => new Set(copies.map(({ digest }) => digest)).size > 1,
  );
}
