import { type Extent, halved } from '../engine/rulebook.ts';
import type { Vector } from './geometry.ts';
import type { SharedSettings } from './settings.ts';

/** A box of space around the vehicle, cut into cells. */
export interface Grid {
  min: Vector;
  max: Vector;
  cell: Vector;
  extent: Extent;
}

export function voxelGrid({ grid }: SharedSettings): Grid {
  const { halfWidth, heights, voxel } = grid;
  const across = Math.round((2 * halfWidth) / voxel[0]);
  return {
    min: [-halfWidth, -halfWidth, heights[0]],
    max: [halfWidth, halfWidth, heights[1]],
    cell: [voxel[0], voxel[0], voxel[1]],
    extent: [across, across, Math.round((heights[1] - heights[0]) / voxel[1])],
  };
}

/** The grid of the encoder's output, whose every stage after the first halves the resolution. */
export function volumeGrid(settings: SharedSettings): Grid {
  const halve = (grid: Grid): Grid => ({
    ...grid,
    cell: grid.cell.map((side) => 2 * side) as Vector,
    extent: halved(grid.extent),
  });
  return settings.encoder.stages.slice(1).reduce(halve, voxelGrid(settings));
}

/** A strided convolution centres its output on its first input, so cell 0 of the volume is centred on voxel 0. */
export function firstCellCentre(settings: SharedSettings): Vector {
  const { min, cell } = voxelGrid(settings);
  return min.map((low, axis) => low + cell[axis] / 2) as Vector;
}
