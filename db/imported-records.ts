/** Imported rows as records like any other. They have tracks of their own, so they never share a cell with what ran here. */
import { group, max } from 'd3-array';
import {
  type Arm,
  DEFAULT_PROTOCOL,
  type Design,
  IMPORTED,
  type Metric,
  SCRATCH,
  SCRATCH_ARM,
  type Track,
} from './design.ts';
import type { ExecutionRecord, Records } from './records.ts';
import type { ImportedRow } from './schema.ts';

/** Names that say "error" in the field's usual ways. */
const LOWER_IS_BETTER =
  /(^|[^a-z])(err(or)?s?|loss|nll|rmse|mse|mae|wer|fid|ppl|perplexity|latency|duration|miss|mr|epe|abs_?rel|cer|ece|l1|l2|collisions?|fpr|brier|chamfer|(min)?[af]de|ma[tsova]e)([^a-z]|$)/;

export function directionOf(name: string): Metric['better'] {
  const forms = [name, name.replace(/([a-z])([A-Z])/g, '$1 $2')];
  return forms.some((form) => LOWER_IS_BETTER.test(form.toLowerCase())) ? 'lower' : 'higher';
}

/** The design of a study that has no study.ts. */
export function blankDesign(study: string): Design {
  const nothing = {
    authors: [],
    year: null,
    url: null,
    edges: [],
    sideEdges: [],
    tracks: [],
    primary: [],
    equivalentRevisions: [],
  };
  return {
    study,
    title: study,
    question: '',
    profile: IMPORTED,
    checkpointUnit: 'checkpoint',
    arms: [SCRATCH_ARM],
    ...nothing,
  };
}

/** Where a row's track lies in the design. */
export function trackNameOf({ tracks }: Design, given: string | null): string {
  if (given === null) return tracks.find(({ isImported }) => isImported)?.name ?? IMPORTED;
  return tracks.some(({ name, isImported }) => name === given && !isImported) ? `${given}-${IMPORTED}` : given;
}

/** The rows of one run as one. They were checked to agree, so each field is the first known, or the most precise. */
export function mergedRun<Row extends Omit<ImportedRow, 'id' | 'importId'>>(rows: readonly Row[]): Row {
  if (rows.length === 1) return rows[0];
  const metrics = new Map<string, number>();
  for (const [name, value] of rows.flatMap((row) => Object.entries(row.metrics))) {
    if (String(value).length > String(metrics.get(name) ?? '').length) metrics.set(name, value);
  }
  return {
    ...rows[0],
    ...Object.fromEntries(
      OPTIONAL_FIELDS.map((field) => [field, rows.find((row) => row[field] !== null)?.[field] ?? null]),
    ),
    metrics: Object.fromEntries(metrics),
    steps: rows.find(({ steps }) => steps.length > 0)?.steps ?? [],
  };
}

export const OPTIONAL_FIELDS = ['track', 'protocol', 'checkpoint', 'pretrainSeed', 'finetuneSeed'] as const;

export function withImported(records: Records, rows: readonly ImportedRow[]): Records {
  if (rows.length === 0) return records;
  const { design } = records;
  const runs = [...group(rows, ({ runKey }) => runKey).values()].map((own) => {
    const run = mergedRun(own);
    const track = trackNameOf(design, run.track);
    const protocol =
      run.protocol ?? design.tracks.find(({ name }) => name === track)?.protocols[0].name ?? DEFAULT_PROTOCOL;
    return {
      ...run,
      track,
      protocol,
      identity: `i${run.id}`,
      stage: 'finetune' as const,
      sources: own.map(({ importId, file, line }) => ({ importId, file, line })),
    };
  });

  const tracks = new Map(design.tracks.map((track) => [track.name, track]));
  for (const [name, own] of group(runs, ({ track }) => track))
    tracks.set(name, trackOf(name, own, records, tracks.get(name)));
  // The first track is the default, so it should be one with results.
  const ordered = [...tracks.values()].sort((a, b) =>
    records.slots.length > 0 ? 0 : Number(b.isImported) - Number(a.isImported),
  );
  const executions = runs.map(
    ({ identity, stage, pretrainSeed, finetuneSeed, status, metrics, steps, runId, sources }): ExecutionRecord => ({
      ...{ id: identity, identity, stage, pretrainSeed, finetuneSeed, status },
      ...{ checkpoints: [], plannedSteps: null, phases: 1, deviceCount: 1, resumesId: null },
      cause: status === 'succeeded' ? null : 'So its source says.',
      metrics,
      steps: () => steps.map(([step, time]) => ({ step, time, values: {} })),
      figure: () => undefined,
      provenance: { kind: 'imported', runId, sources },
    }),
  );
  return {
    ...records,
    design: { ...design, ...withArms(design, [...new Set(runs.map(({ arm }) => arm))]), tracks: ordered },
    slots: [...records.slots, ...runs],
    executions: [...records.executions, ...executions],
  };
}

/** With no ladder declared, the arms form one in the order that they came; otherwise new ones are side checks. */
function withArms({ arms, edges }: Design, names: readonly string[]): Pick<Design, 'arms' | 'edges'> {
  const declared = arms.filter(({ name }) => name !== SCRATCH);
  const role = declared.length === 0 ? 'ladder' : 'side check';
  const added = names
    .filter((name) => !arms.some((arm) => arm.name === name))
    .map((name): Arm => ({ name, label: name, description: '', role }));
  const undeclared = added.slice(1).map(({ name }, i) => ({ from: added[i].name, to: name, factors: [] }));
  return { arms: [...declared, ...added, SCRATCH_ARM], edges: role === 'ladder' ? undeclared : edges };
}

function trackOf(
  name: string,
  runs: readonly (ImportedRow & { protocol: string; sources: { importId: number }[] })[],
  { imports }: Records,
  declared?: Track,
): Track {
  const ids = new Set(runs.flatMap(({ sources }) => sources.map(({ importId }) => importId)));
  const standing = imports.filter(({ withdrawal }) => !withdrawal);
  const named = standing.flatMap(({ metrics }) => metrics);
  const found = [...new Set(named.map((metric) => metric.name))].flatMap((metric): Metric[] => {
    const largest = max(runs, ({ metrics }) =>
      Object.hasOwn(metrics, metric) ? Math.abs(metrics[metric]) : undefined,
    );
    if (largest === undefined || declared?.metrics.some((each) => each.name === metric)) return [];
    const better = named.findLast((each) => each.name === metric && each.better)?.better ?? directionOf(metric);
    // About four significant figures, and never fewer than two decimals.
    return [
      {
        name: metric,
        label: metric,
        better,
        decimals: largest > 0 ? Math.min(10, Math.max(2, 3 - Math.floor(Math.log10(largest)))) : 2,
      },
    ];
  });
  const metrics = [...(declared?.metrics ?? []), ...found];
  const protocols = [
    ...new Set([...(declared?.protocols ?? []).map((each) => each.name), ...runs.map(({ protocol }) => protocol)]),
  ];
  return {
    name,
    label: declared?.label ?? (name === IMPORTED ? 'Imported results' : name),
    isImported: true,
    data: {
      name,
      summary: '',
      uses: [],
      fingerprint: '',
      isSimulated: standing.some(({ id, isSimulated }) => isSimulated && ids.has(id)),
    },
    // Runs that all failed name no metric, but their table still needs a column.
    metrics: metrics.length > 0 ? metrics : [{ name: 'score', label: 'score', better: 'higher', decimals: 2 }],
    protocols: protocols.map(
      (protocol) =>
        declared?.protocols.find((each) => each.name === protocol) ?? { name: protocol, label: protocol, notes: [] },
    ),
    checkpoints: [...new Set(runs.flatMap(({ checkpoint }) => checkpoint ?? []))].sort((a, b) => a - b),
    probes: [],
    checkpointMetrics: [],
  };
}
