/** The records as CSV and JSON. */
import Papa from 'papaparse';
import { isProbe } from '../../db/design.ts';
import { recipeOf } from '../analysis/provenance.ts';
import { cellValues, type Results } from '../analysis/results.ts';
import { originsOf } from '../analysis/wording.ts';

/** A spreadsheet would run text that starts like this as a formula; the writer puts an apostrophe before it. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function csv(fields: string[], data: unknown[][]): string {
  return `${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

/** One row per fine-tuning, in the columns that `ladder import` reads. */
export function executionsCsv({ cells }: Results): string {
  const finetunings = cells
    .filter(({ protocol }) => protocol && !isProbe(protocol))
    .flatMap((cell) => cell.executions.map((execution) => ({ cell, execution })));
  const names = [...new Set(finetunings.flatMap(({ execution }) => Object.keys(execution.metrics)))];
  return csv(
    ['run_id', 'track', 'protocol', 'arm', 'checkpoint', 'pretrain_seed', 'seed', 'status', 'origin', ...names],
    finetunings.map(({ cell, execution: { id, pretrainSeed, finetuneSeed, status, metrics } }) => [
      ...[
        id,
        cell.track.name,
        cell.protocol?.name,
        cell.arm.name,
        cell.checkpoint,
        pretrainSeed,
        finetuneSeed,
        status,
        originsOf([cell]).join(' ') || 'run here',
      ],
      ...names.map((name) => (Object.hasOwn(metrics, name) ? metrics[name] : null)),
    ]),
  );
}

export function cellsCsv(results: Results): string {
  return csv(
    ['track', 'protocol', 'arm', 'checkpoint', 'metric', 'mean', 'sd', 'unit', 'n', 'seeds', 'executions', 'simulated'],
    cellValues(results).flatMap(({ track, protocol, arm, checkpoint, isSimulated, metrics }) =>
      Object.entries(metrics).map(([name, { mean, sd, unit, n, seeds, executions }]) => [
        track,
        protocol,
        arm,
        checkpoint,
        name,
        mean,
        sd,
        unit,
        n,
        seeds,
        executions,
        isSimulated,
      ]),
    ),
  );
}

export function recordsJson({ design, cells, executions, imports }: Results): string {
  const recipes = Object.fromEntries(
    executions.flatMap((execution) => recipeOf(execution) ?? []).map((recipe) => [recipe.hash, recipe]),
  );
  return JSON.stringify({
    design,
    recipes,
    cells: cells.map(({ track, protocol, arm, checkpoint, planned, executions: own }) => ({
      ...{ track: track.name, protocol: protocol?.name ?? null, arm: arm.name, checkpoint, planned },
      executions: own.map(({ id }) => id),
    })),
    executions: executions.map((execution) => ({
      ...execution,
      provenance: { ...execution.provenance, recipe: recipeOf(execution)?.hash },
    })),
    imports,
  });
}
