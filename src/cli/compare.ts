import { UserError } from '../../common/errors.ts';
import { counted, formatNumber } from '../../common/words.ts';
import { cellsOf, compare, sensitivityOf } from '../analysis/comparison.ts';
import { causeNote, unpairedNote } from '../analysis/comparison-notes.ts';
import type { ViewNames } from '../analysis/results.ts';
import { caveats, cellLabel, conclusion, differenceText, precisionOf } from '../analysis/wording.ts';
import { print } from './print.ts';
import { recordedSource, type SourceOptions } from './source.ts';

export async function compareArms(
  study: string,
  a: string,
  b: string,
  options: SourceOptions & ViewNames & { checkpoint?: number | 'best' },
): Promise<void> {
  const { results } = await recordedSource(study, options);
  const { design } = results;
  const names = { ...options, a, b };
  const comparison = compare(results, names);
  if (!comparison) {
    const { metric } = results.view(names);
    const empty = cellsOf(results, names).filter((cell) => !results.summary(cell, metric));
    throw new UserError(
      `${cellLabel(design, empty[0])} has no ${metric.label} yet.`,
      empty[0].executions.some(({ status }) => status === 'succeeded')
        ? 'Its trainer did not report that; once it does, --repeat runs it again.'
        : 'Run it, or choose another --checkpoint.',
    );
  }

  const { unit, n, estimate, sd, test, verdict, method, standing, adjustedP, noise, unpaired, view } = comparison;
  const sensitivity = sensitivityOf(results, comparison);
  const value = {
    ...{ unit, n, difference: estimate, sd, interval: test?.interval ?? null, p: test?.p ?? null, verdict },
    ...{
      method,
      standing,
      adjustedP,
      noise,
      unpaired,
      metric: view.metric.name,
      checkpoints: [comparison.a.checkpoint, comparison.b.checkpoint],
    },
    ...{ detectable: sensitivity?.detectable ?? null, needed: sensitivity?.needed ?? null },
  };
  print(options, value, () =>
    [
      `${differenceText(design, comparison)}.`,
      conclusion(comparison),
      unpairedNote(comparison),
      causeNote(design, comparison),
      sensitivity &&
        `These runs could detect a difference of ${formatNumber(sensitivity.detectable, precisionOf(comparison).decimals)} four times in five.`,
      sensitivity?.needed &&
        unit &&
        `The declared effect of ${view.metric.effect} would take ${counted(sensitivity.needed, unit)}.`,
      ...caveats(view),
    ].filter((line) => typeof line === 'string'),
  );
}
