import { range } from 'd3-array';
import { z } from 'zod';
import { readJson } from '../../../common/json-files.ts';
import { validated } from '../../../common/validate.ts';
import { lengthOf, pointAt } from '../polyline.ts';
import { LINE_TYPES, type MapLine } from '../scenario.ts';

const line = z
  .array(z.object({ x: z.number(), y: z.number() }))
  .min(1)
  .transform((points) => points.flatMap(({ x, y }) => [x, y]));
const byId = <Value extends z.ZodType>(value: Value) =>
  z.record(z.string(), value).transform((all) => Object.values(all));

const map = z.object({
  lane_segments: byId(
    z.object({
      lane_type: z.string(),
      centerline: line.optional(),
      left_lane_boundary: line,
      right_lane_boundary: line,
      left_lane_mark_type: z.string(),
      right_lane_mark_type: z.string(),
    }),
  ),
  drivable_areas: byId(z.object({ area_boundary: line })),
  pedestrian_crossings: byId(z.object({ edge1: line, edge2: line })).default([]),
});

/** Waymo's road-line types; any other marking is its "unknown". */
const MARKS = new Map([
  ...[
    'DASHED_WHITE',
    'SOLID_WHITE',
    'DOUBLE_SOLID_WHITE',
    'DASHED_YELLOW',
    'DOUBLE_DASH_YELLOW',
    'SOLID_YELLOW',
    'DOUBLE_SOLID_YELLOW',
    'DASH_SOLID_YELLOW',
  ].map((name, i): [string, number] => [name, i + 1]),
  ['SOLID_DASH_YELLOW', 8],
]);
const [STREET, BIKE_LANE, BOUNDARY] = [2, 3, 1];
const DERIVED_POINTS = 10;

export function readMap(file: string): MapLine[] {
  const { lane_segments, drivable_areas, pedestrian_crossings } = validated(
    map,
    readJson(file),
    file,
    'The map is damaged; download it again.',
  );
  const marking = (mark: string, points: number[]): MapLine[] =>
    mark === 'NONE' ? [] : [{ type: LINE_TYPES.roadLine + (MARKS.get(mark) ?? 0), points }];
  return [
    ...drivable_areas.map(({ area_boundary }) => ({
      type: LINE_TYPES.roadEdge + BOUNDARY,
      points: [...area_boundary, ...area_boundary.slice(0, 2)],
    })),
    ...pedestrian_crossings.map(({ edge1, edge2 }) => ({
      type: LINE_TYPES.crosswalk,
      points: [...edge1, ...edge2.slice(-2), ...edge2.slice(0, 2), ...edge1.slice(0, 2)],
    })),
    ...lane_segments.flatMap((lane) => [
      ...marking(lane.left_lane_mark_type, lane.left_lane_boundary),
      ...marking(lane.right_lane_mark_type, lane.right_lane_boundary),
    ]),
    ...lane_segments.map(({ lane_type, centerline, left_lane_boundary, right_lane_boundary }) => ({
      type: lane_type === 'BIKE' ? BIKE_LANE : STREET,
      points: centerline ?? midline(left_lane_boundary, right_lane_boundary),
    })),
  ];
}

/** The sensor data set's maps have no centre lines. */
function midline(left: number[], right: number[]): number[] {
  return range(DERIVED_POINTS).flatMap((i) => {
    const [a, b] = [left, right].map((side) => pointAt(side, (i * lengthOf(side)) / (DERIVED_POINTS - 1)));
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  });
}
