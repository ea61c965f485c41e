/** Which cells of a batch's volume each probe reads, and what it should find there. Nothing here depends on weights. */
import { cross, range, shuffler } from 'd3-array';
import { elementCount } from '../../engine/tensor.ts';
import type { Random } from '../../random.ts';
import type { EncoderInput } from '../encoder.ts';
import { insideBox, poseOf, type Vector, yawQuaternion } from '../geometry.ts';
import { firstCellCentre, volumeGrid, voxelGrid } from '../grid.ts';
import { actionBetween } from '../pretrain/action.ts';
import type { Clip } from '../pretrain/clips.ts';
import { type Box, boxIn, worldToEgo } from '../scene.ts';
import type { SharedSettings } from '../settings.ts';

/** One sample of a probe: the mean of some rows of a volume. A class is its name. */
export interface Reading {
  rows: number[];
  target: number[] | string;
}

const CELLS_PER_FRAME = 64;

/** Among cells that the encoder reaches but that hold no visible voxel: is a masked one there? */
export function occupancyReadings(
  masked: EncoderInput,
  whole: EncoderInput,
  settings: SharedSettings & { batchSize: number },
  random: Random,
): Reading[] {
  const [visible, occupied] = [masked, whole].map((input) => occupiedRows(input, settings));
  const blind = [...(masked.stages.at(-1)?.cells ?? [])].filter((row) => !visible.has(row));
  return drawn(blind, settings.batchSize, random).map((row) => ({ rows: [row], target: [Number(occupied.has(row))] }));
}

/** Cells that hold a voxel, with nothing to predict. */
export function cellReadings(
  whole: EncoderInput,
  settings: SharedSettings & { batchSize: number },
  random: Random,
): Reading[] {
  return drawn([...occupiedRows(whole, settings)], settings.batchSize, random).map((row) => ({
    rows: [row],
    target: [],
  }));
}

export function objectReadings(
  clips: readonly Clip[],
  whole: EncoderInput,
  settings: SharedSettings,
): Record<'class' | 'velocity', Reading[]> {
  const occupied = occupiedRows(whole, settings);
  const objects = clips.flatMap(({ frames: [frame] }, sample) =>
    frame.annotations.flatMap((annotation) => {
      const box = boxIn(worldToEgo(frame), annotation);
      const rows =
        annotation.lidarPoints === 0 ? [] : rowsAround(box, sample, settings).filter((row) => occupied.has(row));
      return rows.length > 0 ? { rows, category: annotation.category, velocity: box.velocity } : [];
    }),
  );
  return {
    class: objects.map(({ rows, category }) => ({ rows, target: category })),
    velocity: objects.flatMap(({ rows, velocity }) => (velocity ? { rows, target: velocity.slice(0, 2) } : [])),
  };
}

/** From all of a frame's occupied cells: how the vehicle arrived there. */
export function egoReadings(clips: readonly Clip[], whole: EncoderInput, settings: SharedSettings): Reading[] {
  const [occupied, perSample] = [[...occupiedRows(whole, settings)], elementCount(volumeGrid(settings).extent)];
  return clips.flatMap(({ frames, arrival: [from, to] }, sample) => {
    const rows = occupied.filter((row) => Math.floor(row / perSample) === sample);
    const { dx, dy } = actionBetween(from, to, worldToEgo(frames[0]));
    return from !== to && rows.length > 0 ? { rows, target: [dx, dy] } : [];
  });
}

function drawn(rows: number[], frames: number, random: Random): number[] {
  return shuffler(random.next)(rows).slice(0, CELLS_PER_FRAME * frames);
}

/** The rows whose cell is the nearest to some voxel. */
function occupiedRows({ stages }: EncoderInput, settings: SharedSettings): Set<number> {
  const [[X, Y, Z], [U, V, W]] = [voxelGrid(settings).extent, volumeGrid(settings).extent];
  const nearest = (voxel: number, length: number): number =>
    Math.min(Math.round(voxel / 2 ** (stages.length - 1)), length - 1);
  return new Set(
    stages[0].cells.map((cell) => {
      const [sample, x, y, z] = [
        Math.floor(cell / (X * Y * Z)),
        Math.floor(cell / (Y * Z)) % X,
        Math.floor(cell / Z) % Y,
        cell % Z,
      ];
      return ((sample * U + nearest(x, U)) * V + nearest(y, V)) * W + nearest(z, W);
    }),
  );
}

/** The rows whose centre lies within half a cell of a box. */
function rowsAround({ centre, size, yaw }: Box, sample: number, settings: SharedSettings): number[] {
  const [{ cell, extent }, first] = [volumeGrid(settings), firstCellCentre(settings)];
  const isInside = insideBox(poseOf(centre, yawQuaternion(yaw)), size.map((side, axis) => side + cell[axis]) as Vector);
  const reach = Math.hypot(...size) / 2 + Math.max(...cell);
  const [xs, ys, zs] = extent.map((length, axis) =>
    range(length).filter((i) => Math.abs(first[axis] + i * cell[axis] - centre[axis]) < reach),
  );
  return cross(xs, ys).flatMap(([x, y]) =>
    zs
      .filter((z) => isInside(first[0] + x * cell[0], first[1] + y * cell[1], first[2] + z * cell[2]))
      .map((z) => ((sample * extent[0] + x) * extent[1] + y) * extent[2] + z),
  );
}
