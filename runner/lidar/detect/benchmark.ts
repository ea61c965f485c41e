/** What differs between data sets once a detector has found its boxes: their names, the file format and the metric. */
import { nuScenesBenchmark } from '../nuscenes/benchmark.ts';
import { onceBenchmark } from '../once/benchmark.ts';
import type { PreparedData } from '../prepared.ts';
import type { Box, Frame, Layout } from '../scene.ts';
import type { DetectorSettings } from '../settings.ts';

/** In the vehicle's frame. `name` is one of the setting `classes`. */
export interface FoundBox extends Box {
  name: string;
  score: number;
}

export interface FoundFrame {
  frame: Frame;
  found: FoundBox[];
}

export type Coverage = Pick<DetectorSettings, 'classes' | 'range'>;

export interface Benchmark {
  /** Undefined for a category that is not detected. */
  classOf(category: string): string | undefined;
  hasVelocity: boolean;
  /** Whether a validation frame with no box is scored, or taken as unlabelled. */
  scoresFramesWithoutBoxes: boolean;
  metricsOf(coverage: Coverage): string[];
  /** How the coverage falls short of the official metric's, as phrases that follow "scored only". */
  limitsOf(coverage: Coverage): string[];
  /** The text of a results file that `ladder score` reads, in pieces. */
  submission(frames: readonly FoundFrame[]): Iterable<string>;
  score(frames: readonly FoundFrame[], coverage: Coverage, data: PreparedData): Record<string, number>;
}

export const BENCHMARKS: Record<Layout, Benchmark> = { nuscenes: nuScenesBenchmark, once: onceBenchmark };
