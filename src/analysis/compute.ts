/** What pre-training cost, from the timestamps of its steps. Queueing and start-up are not part of it. */
import { group, median, pairs, sum } from 'd3-array';
import type { ExecutionRecord } from '../../db/records.ts';
import type { Step } from '../../db/schema.ts';
import type { Cell } from './results.ts';

/** The estimator looks at this share of a schedule, from its start. */
export const WINDOW_SHARE = 0.1;

export interface RunCost {
  /** In device-seconds, if the run was completed and timed throughout. */
  measured?: number;
  /** The whole schedule at the pace of its first steps. */
  estimated?: number;
  /** Its cost per step changes on the way, which no early window can see. */
  hasCurriculum: boolean;
}

export interface ArmCost {
  cell: Cell;
  /** One per pre-training run. */
  runs: RunCost[];
  /** Means over the completed runs, and over the others. */
  measured?: { seconds: number; runs: number };
  estimated?: { seconds: number; runs: number };
  /** Runs that are neither complete nor fit to be estimated. */
  refused: number;
}

export function costOf(cell: Cell): ArmCost {
  const runs = [...group(cell.executions, ({ identity }) => identity).values()].map((attempts) =>
    runCost(chainOf(attempts)),
  );
  const meanOver = (seconds: (number | undefined)[]): ArmCost['measured'] => {
    const known = seconds.filter((each) => each !== undefined);
    return known.length > 0 ? { seconds: sum(known) / known.length, runs: known.length } : undefined;
  };
  const unfinished = runs.filter(({ measured }) => measured === undefined);
  return {
    cell,
    runs,
    measured: meanOver(runs.map(({ measured }) => measured)),
    estimated: meanOver(unfinished.map(({ estimated }) => estimated)),
    refused: unfinished.filter(({ hasCurriculum }) => hasCurriculum).length,
  };
}

/** The estimator's relative error on each run that was also measured. */
export function estimatorErrors(costs: readonly ArmCost[]): number[] {
  return costs.flatMap(({ runs }) =>
    runs.flatMap(({ measured, estimated }) => (measured && estimated ? estimated / measured - 1 : [])),
  );
}

/** The attempts that make up one training, first to last: its first success or else its latest, and those it resumed. */
export function chainOf(attempts: readonly ExecutionRecord[]): ExecutionRecord[] {
  const chain: ExecutionRecord[] = [];
  let link = attempts.find(({ status }) => status === 'succeeded') ?? attempts.at(-1);
  for (; link; link = attempts.find(({ id }) => id === chain[0].resumesId)) chain.unshift(link);
  return chain;
}

/** The steps of each attempt of a chain, without those that the next attempt did again. */
export function stepsAlong(chain: readonly ExecutionRecord[]): Step[][] {
  const all = chain.map((attempt) => attempt.steps());
  return all.map((own, i) => {
    const redone = all.slice(i + 1).find((later) => later.length > 0)?.[0].step ?? Number.POSITIVE_INFINITY;
    return own.filter(({ step }) => step < redone);
  });
}

/** A pause this many times the usual step is a requeue, not training. */
const PAUSE = 50;

function runCost(chain: readonly ExecutionRecord[]): RunCost {
  const hasCurriculum = chain.some(({ phases }) => phases > 1);
  const along = stepsAlong(chain);
  const all = along.flatMap((steps, i) =>
    pairs(steps, (from, to) => ({
      end: to.step,
      steps: to.step - from.step,
      seconds: (chain[i].deviceCount * (to.time - from.time)) / 1000,
    })),
  );
  const usual = median(all, ({ seconds, steps }) => seconds / steps) ?? 0;
  const spans = all.filter(({ seconds, steps }) => seconds >= 0 && (usual === 0 || seconds / steps < PAUSE * usual));
  const paceOf = (some: typeof spans): number => sum(some, ({ seconds }) => seconds) / sum(some, ({ steps }) => steps);
  if (spans.length === 0) return { hasCurriculum };

  const isComplete = chain[chain.length - 1].status === 'succeeded';
  const [first, last] = [spans[0].end - spans[0].steps, spans[spans.length - 1].end];
  const total = chain.findLast(({ plannedSteps }) => plannedSteps)?.plannedSteps ?? (isComplete ? last : undefined);
  if (total === undefined) return { hasCurriculum };
  const window = spans.filter(({ end }, i) => i === 0 || end <= first + WINDOW_SHARE * total);
  // The few steps that no two timestamps enclose, such as the first, are counted at the mean pace.
  const isTimedThroughout = sum(spans, ({ steps }) => steps) >= (1 - WINDOW_SHARE) * total;
  return {
    hasCurriculum,
    measured: isComplete && isTimedThroughout ? paceOf(spans) * total : undefined,
    estimated: hasCurriculum ? undefined : paceOf(window) * total,
  };
}
