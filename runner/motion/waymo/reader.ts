import { fromBinary } from '@bufbuild/protobuf';
import { messageOf, UserError } from '../../../common/errors.ts';
import { KINDS, LINE_TYPES, type MapLine, type Scenario, type Signal, type Track } from '../scenario.ts';
import { SCENARIO, type ScenarioMessage } from './messages.ts';
import { readRecords } from './tfrecord.ts';

/** By Waymo's state: arrows, then full lights, then flashing ones. */
const SIGNALS: (Signal | undefined)[] = [
  undefined,
  'stop',
  'caution',
  'go',
  'stop',
  'caution',
  'go',
  'stop',
  'caution',
];

export function* readWaymo(file: string): Generator<Scenario> {
  let number = 0;
  for (const record of readRecords(file)) {
    number++;
    let scenario: Scenario;
    try {
      scenario = scenarioOf(fromBinary(SCENARIO, record, { readUnknownFields: false }) as unknown as ScenarioMessage);
    } catch (error) {
      throw new UserError(
        `${file}: record ${number} is not a Scenario: ${messageOf(error)}.`,
        'Download the "scenario" files of the data set, not the "tf_example" ones.',
      );
    }
    yield scenario;
  }
}

function scenarioOf({ id, now, required, signals, features, ...message }: ScenarioMessage): Scenario {
  if (!id || message.tracks.length === 0) throw new Error('it has no id or no tracks');
  const tracks = message.tracks.map(({ id: track, type, states }): Track => {
    const sized = states[now]?.valid ? states[now] : states.find(({ valid }) => valid);
    return {
      ...{ id: String(track), kind: KINDS[type - 1] ?? 'other', size: [sized?.length ?? 0, sized?.width ?? 0] },
      states: states.map(({ x, y, heading, vx, vy, valid }) => (valid ? { x, y, heading, vx, vy } : undefined)),
    };
  });
  const scored = required.map(({ index }) => tracks[index]);
  if (scored.some((track) => !track?.states[now]))
    throw new Error('a track to predict is not there at the present step');

  const lights = new Map(signals[now]?.lights.map(({ lane, state }) => [lane, SIGNALS[state]]));
  const lines = features
    .toSorted((a, b) => Number(a.id - b.id))
    .flatMap((feature): MapLine[] => {
      const sign = feature.stopSign?.position;
      if (sign) return [{ type: LINE_TYPES.stopSign, points: [sign.x, sign.y] }];
      const kind = (['lane', 'roadLine', 'roadEdge', 'crosswalk', 'speedBump', 'driveway'] as const).find(
        (each) => feature[each]?.points.length,
      );
      if (!kind) return [];
      const { type, points = [] } = feature[kind] ?? {};
      const closed = type === undefined ? [...points, points[0]] : points;
      return [
        {
          type: LINE_TYPES[kind] + (type ?? 0),
          signal: lights.get(feature.id),
          points: closed.flatMap(({ x, y }) => [x, y]),
        },
      ];
    });
  return { id, format: 'waymo', isSimulated: false, now, tracks, lines, scored, taught: scored };
}
