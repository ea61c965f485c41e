/** A study's design at one profile, as the runner stores it beside the results. The site knows a study only by this. */

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type Settings = Record<string, Json>;
export const STAGES = ['pretrain', 'finetune', 'probe'] as const;
export type Stage = (typeof STAGES)[number];

/** The arm with no pre-training. */
export const SCRATCH = 'scratch';
export const SCRATCH_ARM: Arm = { name: SCRATCH, label: 'Scratch', description: 'No pre-training.', role: 'reference' };

export const DEFAULT_PROTOCOL = 'standard';
/** The profile of a study that only has imported results, and the track that imports go to unless they name one. */
export const IMPORTED = 'imported';

export interface Design {
  study: string;
  title: string;
  question: string;
  profile: string;
  /** For the byline and the citation. */
  authors: string[];
  year: number | null;
  url: string | null;
  /** The ladder in order, then the side checks, then scratch. */
  arms: Arm[];
  edges: Edge[];
  /** Between a side check and the arms that it is read against. */
  sideEdges: Edge[];
  tracks: Track[];
  /** What a checkpoint's number counts, such as "step" or "epoch". */
  checkpointUnit: string;
  /** The comparisons declared before looking. */
  primary: PrimaryComparison[];
  equivalentRevisions: Equivalence[];
}

/** Arm `a` minus arm `b`. */
export interface PrimaryComparison {
  track: string;
  protocol: string;
  metric: string;
  checkpoint: number | null;
  a: string;
  b: string;
}

export interface Arm {
  name: string;
  label: string;
  description: string;
  role: 'ladder' | 'side check' | 'reference';
}

/** Two neighbouring arms. With more than one factor it is bundled. */
export interface Edge {
  from: string;
  to: string;
  factors: { name: string; label: string; changes: Change[] }[];
}

/** A setting, by its dotted path, with its two values. One that is absent on a side has no value there. */
export interface Change {
  setting: string;
  from?: Json;
  to?: Json;
}

export interface Track {
  name: string;
  label: string;
  /** Its results were made elsewhere, with settings that are not known here. */
  isImported: boolean;
  /** Null until the track has been run. `uses` says how many frames or samples each stage takes and skips. */
  data: { name: string; summary: string; uses: string[]; isSimulated: boolean; fingerprint: string } | null;
  /** The first is the headline metric. */
  metrics: Metric[];
  /** The first is the default. */
  protocols: Protocol[];
  probes: Probe[];
  checkpoints: number[];
  /** What pre-training reports with each checkpoint and is worth showing. */
  checkpointMetrics: Metric[];
}

export interface Metric {
  name: string;
  label: string;
  decimals: number;
  better: 'higher' | 'lower';
  /** The smallest difference that the author would want to detect. */
  effect?: number;
  /** Differences within this, either way, count as equivalent. */
  margin?: number;
}

export interface Protocol {
  name: string;
  label: string;
  /** What a reader must know about its scores. */
  notes: string[];
}

/** A measurement of checkpoints other than a fine-tuning. Its cells are laid out as a protocol's are. */
export interface Probe extends Protocol {
  /** An arm reports those that apply to it. */
  metrics: Metric[];
}

export function isProbe(protocol: Protocol | null): protocol is Probe {
  return protocol !== null && 'metrics' in protocol;
}

/** What the executions of a cell report; a pre-training has no protocol, and reports nothing. */
export function metricsOf({ track, protocol }: { track: Track; protocol: Protocol | null }): Metric[] {
  return isProbe(protocol) ? protocol.metrics : protocol ? track.metrics : [];
}

/** The author's word that two revisions of a trainer give the same results. */
export interface Equivalence {
  earlier: string;
  later: string;
  reason: string;
}
