/** The tables that any study has, whatever its pages show. */
import { groups } from 'd3-array';
import { SCRATCH } from '../../db/design.ts';
import { trajectoryOf } from '../analysis/checkpoints.ts';
import { type Comparison, compare } from '../analysis/comparison.ts';
import { lastMeasured, probeTable } from '../analysis/probes.ts';
import { protocolTable } from '../analysis/protocols.ts';
import type { Results, View } from '../analysis/results.ts';
import { bestTable, comparisonTable, computeTable } from '../analysis/summary-tables.ts';
import { checkpointTable, hasValues, trajectoryTable } from '../analysis/tables.ts';
import { caveats, caveatsAcross, checkpointLabel, sliceLabel, viewLabel } from '../analysis/wording.ts';
import type { TitledTable } from './latex.ts';

interface ScoredView {
  view: View;
  comparisons: Comparison[];
}

/** Each track and protocol in each metric that has a score. */
export function scoredViews(results: Results, metricCount = Number.POSITIVE_INFINITY): ScoredView[] {
  return results
    .views()
    .flatMap((view) => view.track.metrics.slice(0, metricCount).map((metric) => ({ ...view, metric })))
    .filter((view) => hasValues(trajectoryTable(results, view)))
    .map((view) => {
      const names = { track: view.track.name, protocol: view.protocol.name, metric: view.metric.name };
      return {
        view,
        comparisons: results.standardPairs().flatMap(([a, b]) => compare(results, { ...names, a, b }) ?? []),
      };
    });
}

/** All of them, for a paper to pick from. */
export function standardTables(results: Results): TitledTable[] {
  const ofViews = scoredViews(results).flatMap((scored) => Object.values(tablesOfView(results, scored)));
  return [...ofViews, ...tablesOfTracks(results)].filter(({ table }) => hasValues(table));
}

/** Those worth reading through: in each track's first metric, and with the protocols that only scratch ran side by side. */
export function headlineTables(results: Results): TitledTable[] {
  const ofViews = groups(scoredViews(results, 1), ({ view }) => view.track).flatMap(([track, scored]) => {
    const isScratchAlone = ({ view }: ScoredView): boolean =>
      results.armsIn(view).every(({ name }) => name === SCRATCH);
    const compared = scored
      .filter((each) => !isScratchAlone(each))
      .flatMap((each) => {
        const { trajectory, best, differences } = tablesOfView(results, each);
        const hasChoice = results.armsIn(each.view).some((arm) => trajectoryOf(results, each.view, arm).length > 1);
        return hasChoice ? [trajectory, best, differences] : [trajectory, differences];
      });
    const views = scored.filter(isScratchAlone).map(({ view }) => view);
    if (views.length === 0) return compared;
    const calibration = {
      name: `scratch ${track.name}`,
      title: `${track.label}: ${views[0].metric.label} under the protocols that only scratch ran`,
      table: protocolTable(results, views, [results.arm(SCRATCH)], null),
      caveats: caveatsAcross(views),
    };
    return [...compared, calibration];
  });
  return [...ofViews, ...tablesOfTracks(results)].filter(({ table }) => hasValues(table));
}

function tablesOfView(
  results: Results,
  { view, comparisons }: ScoredView,
): Record<'trajectory' | 'best' | 'differences', TitledTable> {
  const last = results.checkpoint(view);
  const titled = (kind: string, title: string, table: TitledTable['table']): TitledTable => ({
    name: `${kind} ${view.track.name} ${view.protocol.name} ${view.metric.name}`,
    title: `${viewLabel(view)}: ${title}`,
    table,
    caveats: caveats(view),
  });
  return {
    trajectory: titled('trajectory', view.metric.label, trajectoryTable(results, view)),
    best: titled(
      'best',
      `${view.metric.label} at each arm’s best checkpoint`,
      bestTable(results, view, results.armsIn(view)),
    ),
    differences: titled(
      'differences',
      `differences in ${view.metric.label}${last === null ? '' : ` at ${checkpointLabel(results.design, last)}`}`,
      comparisonTable(results, comparisons),
    ),
  };
}

function tablesOfTracks(results: Results): TitledTable[] {
  const { design } = results;
  return design.tracks.flatMap((track) => [
    ...track.checkpointMetrics.map((metric) => ({
      name: `pretraining ${track.name} ${metric.name}`,
      title: `${track.label}, pre-training: ${metric.label}`,
      table: checkpointTable(results, track, metric),
      caveats: caveats({ track }),
    })),
    ...track.probes.flatMap((protocol) => {
      const checkpoint = lastMeasured(results, { track, protocol });
      if (checkpoint === undefined) return [];
      return {
        name: `probe ${track.name} ${protocol.name}`,
        title: sliceLabel(design, { track, protocol, checkpoint }),
        table: probeTable(
          results,
          { track, protocol, checkpoint, arms: results.armsIn({ track, protocol }) },
          protocol.metrics,
        ),
        caveats: caveats({ track, protocol }),
      };
    }),
    {
      name: `compute ${track.name}`,
      title: `${track.label}: cost of pre-training`,
      table: computeTable(results, track),
      caveats: [],
    },
  ]);
}
