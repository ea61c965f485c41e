import { join } from 'node:path';
import { range } from 'd3-array';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { keyedRandom } from '../../random.ts';
import { writeWithFolders } from '../../training/simulated-folder.ts';
import { CATEGORIES, mapFileOf, NOW, SIMULATED_CITY } from '../argoverse/reader.ts';
import { outOfFrame, type Pose } from '../polyline.ts';
import { STEPS_PER_SECOND } from '../scenario.ts';
import type { SimulatorSettings } from '../settings.ts';
import { LANE_WIDTH, layOutPlace, type Place, shifted } from './roads.ts';
import { type Mover, trafficOf } from './traffic.ts';

/** Writes seeded scenarios in the Argoverse 2 layout. */
export function writeSimulatedArgoverse(root: string, settings: SimulatorSettings): void {
  for (const split of ['train', 'val'] as const) {
    for (const index of range(settings[split])) {
      const id = `${split}-${String(index).padStart(6, '0')}`;
      const random = keyedRandom(settings.seed, 'scenario', id);
      const place = layOutPlace(random);
      const file = join(root, split, id, `scenario_${id}.parquet`);
      writeWithFolders(file, tableOf(id, trafficOf(place, random)));
      writeWithFolders(mapFileOf(file), JSON.stringify(mapOf(place)));
    }
  }
}

function tableOf(id: string, movers: readonly Mover[]): Uint8Array {
  const rows = movers.flatMap(({ type, states }, track) => states.map((state, step) => ({ state, step, track, type })));
  const steps = movers[0].states.length;
  const column = (
    name: string,
    type: 'BOOLEAN' | 'STRING' | 'INT64' | 'DOUBLE',
    read: (row: (typeof rows)[number]) => unknown,
  ) => ({ name, type, data: rows.map(read) });
  const columnData = [
    column('observed', 'BOOLEAN', ({ step }) => step <= NOW),
    column('track_id', 'STRING', ({ track }) => String(track)),
    column('object_type', 'STRING', ({ type }) => type),
    column('object_category', 'INT64', ({ track, type }) =>
      BigInt(CATEGORIES[track === 0 ? 'focal' : type === 'vehicle' ? 'scored' : 'unscored']),
    ),
    column('timestep', 'INT64', ({ step }) => BigInt(step)),
    ...Object.entries({
      position_x: 'x',
      position_y: 'y',
      heading: 'heading',
      velocity_x: 'vx',
      velocity_y: 'vy',
    } as const).map(([name, key]) => column(name, 'DOUBLE', ({ state }) => state[key])),
    column('scenario_id', 'STRING', () => id),
    column('start_timestamp', 'DOUBLE', () => 0),
    column('end_timestamp', 'DOUBLE', () => (1e9 * (steps - 1)) / STEPS_PER_SECOND),
    column('num_timestamps', 'INT64', () => BigInt(steps)),
    column('focal_track_id', 'STRING', () => '0'),
    column('city', 'STRING', () => SIMULATED_CITY),
  ];
  return new Uint8Array(parquetWriteBuffer({ columnData, statistics: false }));
}

function mapOf({ roads, lanes }: Place): unknown {
  const points = (path: readonly (Pose | number[])[]) =>
    path.map(([x, y]) => ({ x: Math.round(100 * x) / 100, y: Math.round(100 * y) / 100, z: 0 }));
  const byId = (first: number, items: object[]) =>
    Object.fromEntries(items.map((item, i) => [first + i, { id: first + i, ...item }]));
  const isJunction = roads.length > 2;
  const across = (road: Pose[], along: number) =>
    points([LANE_WIDTH, -LANE_WIDTH].map((left) => outOfFrame(road[0], [along, left])));
  const segments = lanes.map((lane) => ({
    ...{ lane_type: 'VEHICLE', is_intersection: lane.isConnector && isJunction, centerline: points(lane.path) },
    ...{
      left_lane_boundary: points(shifted(lane.path, LANE_WIDTH / 2)),
      right_lane_boundary: points(shifted(lane.path, -LANE_WIDTH / 2)),
    },
    ...{
      left_lane_mark_type: lane.isConnector ? 'NONE' : 'DASHED_YELLOW',
      right_lane_mark_type: 'NONE',
      left_neighbor_id: null,
      right_neighbor_id: null,
    },
    successors: lane.successors.map((next) => lanes.indexOf(next)),
    predecessors: lanes.flatMap(({ successors }, i) => (successors.includes(lane) ? i : [])),
  }));
  // The roads come in order round the junction, so their edges join into one outline.
  const outline = roads.flatMap((road) => [...shifted(road, -LANE_WIDTH), ...shifted(road, LANE_WIDTH).reverse()]);
  return {
    lane_segments: byId(0, segments),
    drivable_areas: byId(100, [{ area_boundary: points(outline) }]),
    pedestrian_crossings: byId(
      200,
      isJunction ? roads.map((road) => ({ edge1: across(road, 0), edge2: across(road, 3) })) : [],
    ),
  };
}
