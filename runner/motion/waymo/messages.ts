/** The few Protocol Buffers messages and fields that Ladder reads or writes. Any other field is skipped. */
import { create, createFileRegistry, type DescMessage } from '@bufbuild/protobuf';
import {
  FileDescriptorProtoSchema,
  FieldDescriptorProto_Label as Label,
  FieldDescriptorProto_Type as Type,
} from '@bufbuild/protobuf/wkt';

/** By field: its number, its type, and whether it is repeated. */
type Fields = Record<string, [number, Type | string, 'repeated'?]>;

const polyline = (typeField: number, pointsField: number): Fields => ({
  type: [typeField, Type.INT32],
  points: [pointsField, 'Point', 'repeated'],
});

const MESSAGES: Record<string, Fields> = {
  Point: { x: [1, Type.DOUBLE], y: [2, Type.DOUBLE] },
  Lane: polyline(2, 8),
  Line: polyline(1, 2),
  Polygon: { points: [1, 'Point', 'repeated'] },
  StopSign: { position: [2, 'Point'] },
  Feature: {
    ...{
      id: [1, Type.INT64],
      lane: [3, 'Lane'],
      roadLine: [4, 'Line'],
      roadEdge: [5, 'Line'],
      stopSign: [7, 'StopSign'],
    },
    ...{ crosswalk: [8, 'Polygon'], speedBump: [9, 'Polygon'], driveway: [10, 'Polygon'] },
  } as Fields,
  State: {
    ...{
      x: [2, Type.DOUBLE],
      y: [3, Type.DOUBLE],
      length: [5, Type.FLOAT],
      width: [6, Type.FLOAT],
      heading: [8, Type.FLOAT],
    },
    ...{ vx: [9, Type.FLOAT], vy: [10, Type.FLOAT], valid: [11, Type.BOOL] },
  } as Fields,
  Track: { id: [1, Type.INT32], type: [2, Type.INT32], states: [3, 'State', 'repeated'] },
  Light: { lane: [1, Type.INT64], state: [2, Type.INT32] },
  Lights: { lights: [1, 'Light', 'repeated'] },
  Required: { index: [1, Type.INT32] },
  Scenario: {
    ...{
      tracks: [2, 'Track', 'repeated'],
      id: [5, Type.STRING],
      recorder: [6, Type.INT32],
      signals: [7, 'Lights', 'repeated'],
    },
    ...{ features: [8, 'Feature', 'repeated'], now: [10, Type.INT32], required: [11, 'Required', 'repeated'] },
  } as Fields,

  Trajectory: { x: [2, Type.FLOAT, 'repeated'], y: [3, Type.FLOAT, 'repeated'] },
  Mode: { trajectory: [1, 'Trajectory'], confidence: [2, Type.FLOAT] },
  Prediction: { id: [1, Type.INT32], modes: [2, 'Mode', 'repeated'] },
  Predictions: { predictions: [1, 'Prediction', 'repeated'] },
  Predicted: { id: [1, Type.STRING], single: [2, 'Predictions'] },
  Submission: { scenarios: [1, 'Predicted', 'repeated'], type: [2, Type.INT32] },
};

const messageType = Object.entries(MESSAGES).map(([name, fields]) => ({
  name,
  field: Object.entries(fields).map(([field, [number, type, repeated]]) => ({
    ...{ name: field, number, label: repeated ? Label.REPEATED : Label.OPTIONAL },
    ...(typeof type === 'string'
      ? { type: Type.MESSAGE, typeName: `.${type}` }
      : { type, options: { packed: !!repeated } }),
  })),
}));
const registry = createFileRegistry(
  create(FileDescriptorProtoSchema, { name: 'waymo.proto', messageType }),
  () => undefined,
);

export const [SCENARIO, SUBMISSION] = ['Scenario', 'Submission'].map(
  (name) => registry.getMessage(name) as DescMessage,
);

type Points = { points: { x: number; y: number }[]; type?: number };

export interface ScenarioMessage {
  id: string;
  now: number;
  /** The index of the recording car's track. */
  recorder: number;
  tracks: {
    id: number;
    type: number;
    states: (Record<'x' | 'y' | 'length' | 'width' | 'heading' | 'vx' | 'vy', number> & { valid: boolean })[];
  }[];
  signals: { lights: { lane: bigint; state: number }[] }[];
  features: ({ id: bigint; stopSign?: { position?: Points['points'][number] } } & Partial<
    Record<'lane' | 'roadLine' | 'roadEdge' | 'crosswalk' | 'speedBump' | 'driveway', Points>
  >)[];
  required: { index: number }[];
}

export interface SubmissionMessage {
  type: number;
  scenarios: {
    id: string;
    single?: {
      predictions: { id: number; modes: { trajectory?: { x: number[]; y: number[] }; confidence: number }[] }[];
    };
  }[];
}
