/** Records arranged by cell, and the names that authors and users look them up by. */
import { group } from 'd3-array';
import { named, oneOf } from '../../common/choices.ts';
import { type Arm, type Design, type Metric, metricsOf, type Protocol, SCRATCH, type Track } from '../../db/design.ts';
import type { ExecutionRecord, Records } from '../../db/records.ts';
import { type Score, type Summary, summarise } from './levels.ts';

/** A table of results: arms by checkpoints. */
export interface View {
  track: Track;
  protocol: Protocol;
  metric: Metric;
}

/** What is left out is the first of its kind. */
export interface ViewNames {
  track?: string;
  protocol?: string;
  /** In place of a protocol. */
  probe?: string;
  metric?: string;
}

/** A cell of a protocol or a probe, or with neither an arm's pre-trainings on a track. */
export interface Cell {
  track: Track;
  protocol: Protocol | null;
  arm: Arm;
  checkpoint: number | null;
  /** How many executions the plan asks for. */
  planned: number;
  /** Failed ones too. */
  executions: ExecutionRecord[];
}

export class Results {
  readonly design: Design;
  readonly executions: ExecutionRecord[];
  readonly imports: Records['imports'];
  /** Those of the plan: track by track, pre-trainings first, in the order of the design. */
  readonly cells: Cell[];
  readonly #byKey = new Map<string, Cell>();
  readonly #summaries = new Map<Cell, Map<string, Summary | undefined>>();

  constructor({ design, slots, executions, imports }: Records) {
    this.imports = imports;
    this.design = design;
    this.executions = executions;
    const byIdentity = group(executions, ({ identity }) => identity);
    const byCell = group(slots, ({ track, protocol, arm, checkpoint }) => keyOf(track, protocol, arm, checkpoint));
    for (const track of design.tracks) {
      for (const protocol of [null, ...track.protocols, ...track.probes]) {
        for (const arm of design.arms) {
          for (const checkpoint of [null, ...track.checkpoints]) {
            const key = keyOf(track.name, protocol?.name ?? null, arm.name, checkpoint);
            const own = byCell.get(key);
            if (!own) continue;
            const attempts = own.flatMap(({ identity }) => byIdentity.get(identity) ?? []);
            this.#byKey.set(key, { track, protocol, arm, checkpoint, planned: own.length, executions: attempts });
          }
        }
      }
    }
    this.cells = [...this.#byKey.values()];
  }

  view(names: ViewNames = {}): View {
    const track = named('track', this.design.tracks, names.track);
    const protocol = this.protocol(track, names);
    return { track, protocol, metric: named('metric', metricsOf({ track, protocol }), names.metric) };
  }

  protocol(track: Track, { protocol, probe }: ViewNames): Protocol {
    if (probe !== undefined) return named('probe', track.probes, probe);
    return track.probes.find(({ name }) => name === protocol) ?? named('protocol', track.protocols, protocol);
  }

  /** Every track and protocol that the plan has, or before there is one all of them, each with its headline metric. */
  views(): View[] {
    const planned = new Set(this.cells.map(({ protocol }) => protocol));
    return this.design.tracks.flatMap((track) =>
      track.protocols
        .filter((protocol) => planned.size === 0 || planned.has(protocol))
        .map((protocol) => ({ track, protocol, metric: track.metrics[0] })),
    );
  }

  arm(name: string): Arm {
    return named('arm', this.design.arms, name);
  }

  /** The arms that have a cell in a view; before anything is planned, all of them. */
  armsIn({ track, protocol }: Pick<Cell, 'track' | 'protocol'>): Arm[] {
    const present = new Set(
      this.cells.filter((cell) => cell.track === track && cell.protocol === protocol).map(({ arm }) => arm),
    );
    return this.design.arms.filter((arm) => present.size === 0 || present.has(arm));
  }

  /** Each edge, later arm first, and then each arm against scratch. */
  standardPairs(): [a: string, b: string][] {
    const { edges, sideEdges, arms } = this.design;
    return [
      ...[...edges, ...sideEdges].map(({ from, to }): [string, string] => [to, from]),
      ...arms.filter(({ name }) => name !== SCRATCH).map(({ name }): [string, string] => [name, SCRATCH]),
    ];
  }

  /** By default the last. Null on a track that has none. */
  checkpoint({ track }: Pick<View, 'track'>, wanted?: number | null): number | null {
    return wanted === undefined || wanted === null
      ? (track.checkpoints.at(-1) ?? null)
      : oneOf('checkpoint', track.checkpoints, wanted);
  }

  /** Scratch has one cell, whatever the checkpoint. A cell that the plan lacks is empty. */
  cell({ track, protocol }: Pick<View, 'track' | 'protocol'>, arm: Arm, checkpoint: number | null): Cell {
    return this.#cell(track, protocol, arm, arm.name === SCRATCH ? null : checkpoint);
  }

  pretraining(track: Track, arm: Arm): Cell {
    return this.#cell(track, null, arm, null);
  }

  summary(cell: Cell, metric: Metric): Summary | undefined {
    const known = this.#summaries.get(cell) ?? new Map<string, Summary | undefined>();
    this.#summaries.set(cell, known);
    if (!known.has(metric.name)) known.set(metric.name, summarise(scoresOf(cell, metric)));
    return known.get(metric.name);
  }

  #cell(track: Track, protocol: Protocol | null, arm: Arm, checkpoint: number | null): Cell {
    const key = keyOf(track.name, protocol?.name ?? null, arm.name, checkpoint);
    return this.#byKey.get(key) ?? { track, protocol, arm, checkpoint, planned: 0, executions: [] };
  }
}

/** Only successes have metrics, so a failure lowers n and never counts as a score. */
export function scoresOf({ executions }: Cell, metric: Metric): Score[] {
  return executions.flatMap(({ id, stage, pretrainSeed, finetuneSeed, metrics }) => {
    // A probe has no seed of its own, so it pairs by its pre-training's.
    const seeds = { pretrainSeed, finetuneSeed: stage === 'probe' ? pretrainSeed : finetuneSeed };
    return Object.hasOwn(metrics, metric.name) ? { id, ...seeds, value: metrics[metric.name] } : [];
  });
}

/** Executions that went wrong and that no later attempt made good. */
export function failuresOf({ executions }: Cell): ExecutionRecord[] {
  const latest = new Map(executions.map((execution) => [execution.identity, execution]));
  for (const { identity, status } of executions) if (status === 'succeeded') latest.delete(identity);
  return [...latest.values()].filter(({ status }) => status !== 'running');
}

/** What pre-training measured at a checkpoint: one score per run, from the attempt that first saved it. */
export function checkpointSummary({ executions }: Cell, checkpoint: number, metric: Metric): Summary | undefined {
  const scores = executions.flatMap(({ id, pretrainSeed, checkpoints }) => {
    const value = checkpoints.find((saved) => saved.checkpoint === checkpoint)?.metrics[metric.name];
    return typeof value === 'number' ? { id, pretrainSeed, finetuneSeed: null, value } : [];
  });
  return summarise([...group(scores, ({ pretrainSeed }) => pretrainSeed).values()].map(([first]) => first));
}

export interface CellValues {
  track: string;
  protocol: string;
  arm: string;
  checkpoint: number | null;
  isSimulated: boolean;
  metrics: Record<string, Pick<Summary, 'mean' | 'sd' | 'unit'> & Record<'n' | 'seeds' | 'executions', number>>;
}

/** Every cell's summaries as plain data, for other programs. */
export function cellValues(results: Results): CellValues[] {
  return results.cells.flatMap((cell) => {
    const { track, protocol, arm, checkpoint } = cell;
    if (!protocol) return [];
    const metrics = metricsOf(cell).flatMap((metric) => {
      const summary = results.summary(cell, metric);
      if (!summary) return [];
      const { mean, sd, unit, members, seedCount, executionCount } = summary;
      return [[metric.name, { mean, sd, unit, n: members.length, seeds: seedCount, executions: executionCount }]];
    });
    const isSimulated = track.data?.isSimulated ?? false;
    return {
      track: track.name,
      protocol: protocol.name,
      arm: arm.name,
      checkpoint,
      isSimulated,
      metrics: Object.fromEntries(metrics),
    };
  });
}

function keyOf(track: string, protocol: string | null, arm: string, checkpoint: number | null): string {
  return JSON.stringify([track, protocol, arm, checkpoint]);
}
