/** The challenge's MotionChallengeSubmission: 16 points a mode, at 2 Hz. */
import { readFileSync } from 'node:fs';
import { create, fromBinary, toBinary } from '@bufbuild/protobuf';
import { groups } from 'd3-array';
import { messageOf, UserError } from '../../../common/errors.ts';
import type { Submitted } from '../scenario.ts';
import { SUBMISSION, type SubmissionMessage } from './messages.ts';

const MOTION_PREDICTION = 1;

export function readWaymoSubmission(file: string): Submitted[] {
  let submission: SubmissionMessage;
  try {
    submission = fromBinary(SUBMISSION, readFileSync(file)) as unknown as SubmissionMessage;
  } catch (error) {
    throw new UserError(
      `Cannot read ${file}: ${messageOf(error)}.`,
      'Write it as one serialised MotionChallengeSubmission, not archived or compressed.',
    );
  }
  return submission.scenarios.flatMap(({ id: scenario, single }) =>
    (single?.predictions ?? []).map(({ id, modes }) => ({
      ...{ scenario, track: String(id), probabilities: modes.map(({ confidence }) => confidence) },
      modes: modes.map(({ trajectory }) => trajectory?.x.flatMap((x, i) => [x, trajectory.y[i]]) ?? []),
    })),
  );
}

export function waymoSubmission(forecasts: readonly Submitted[]): Uint8Array {
  // Protobuf reads messages that follow one another as one, so a single scenario is held as objects at a time.
  const messages = groups(forecasts, ({ scenario }) => scenario).map(([id, own]) => {
    const predictions = own.map(({ track, modes, probabilities }) => ({
      id: Number(track),
      modes: modes.map((mode, i) => {
        const [x, y] = [0, 1].map((axis) => Array.from(mode).filter((_, at) => at % 2 === axis));
        return { trajectory: { x, y }, confidence: probabilities[i] };
      }),
    }));
    const message: SubmissionMessage = { scenarios: [{ id, single: { predictions } }], type: MOTION_PREDICTION };
    return toBinary(SUBMISSION, create(SUBMISSION, { ...message }));
  });
  return Buffer.concat(messages);
}
