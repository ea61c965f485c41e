/** Turning what lies in an execution's folder into records. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { digestOfFile } from '../../common/files.ts';
import type { Attempt } from '../../db/ledger.ts';
import { EventLog } from './event-log.ts';
import type { Home } from './home.ts';
import { type Ending, type Fault, readEnding, readLaunch } from './launch.ts';
import { faultOf } from './verdict.ts';

/** The events of an execution; none if its runner died before it could write down the job. */
export function eventsOf(home: Home, attempt: Attempt): EventLog | undefined {
  const launch = readLaunch(home.folderOf(attempt));
  return launch && new EventLog(home.folderOf(attempt), launch);
}

export function recordCheckpoints(home: Home, attempt: Attempt, events: EventLog): void {
  for (const { checkpoint, file, tensors = null, metrics } of events.checkpoints.values()) {
    const path = join(events.folder, file);
    if (attempt.checkpoints.some((known) => known.checkpoint === checkpoint) || !existsSync(path)) continue;
    const row = { executionId: attempt.id, checkpoint, file, digest: digestOfFile(path), tensors, metrics };
    home.withRoom(() => home.ledger.addCheckpoint(attempt, row));
  }
}

/** Records how an execution ended. `known` is a cause from outside, which explains a failure better than its symptoms. */
export function settle(
  home: Home,
  attempt: Attempt,
  events: EventLog | undefined,
  ending: Ending,
  known?: Fault,
): void {
  let fault = events ? faultOf(events, ending) : ending.fault;
  if (fault && known && fault !== events?.fault) fault = known;
  if (fault?.status === 'failed' && home.isFull()) fault = { ...fault, cause: `The disk is full. ${fault.cause}` };
  if (events) recordCheckpoints(home, attempt, events);

  const outcome = {
    executionId: attempt.id,
    status: fault?.status ?? ('succeeded' as const),
    cause: fault?.cause ?? null,
    isVoid: fault?.isVoid ?? false,
    exitCode: ending.code,
    startedAt: ending.startedAt ?? (attempt.invocation.executor === 'local' ? attempt.createdAt : null),
    endedAt: ending.endedAt,
    peakMemory: ending.peakMemory ?? null,
    plannedSteps: events?.progress?.last.steps ?? null,
    phases: events?.phases ?? 1,
    versions: events?.versions ?? {},
    host: ending.host ?? null,
  };
  const findings = {
    outcome,
    metrics: (!fault && events?.result) || {},
    figures: (!fault && events?.figures) || new Map(),
    steps: [...(events?.steps.values() ?? [])],
  };
  home.withRoom(() => home.ledger.end(attempt, findings));
}

/** Settles an execution that nothing runs or watches any more. `ifUnended` is why, should it have left no exit file. */
export function settleAbandoned(home: Home, attempt: Attempt, ifUnended: Fault, known?: Fault): void {
  const events = eventsOf(home, attempt)?.read();
  const lastSeen = Math.round(1000 * (events?.progress?.last.time ?? 0));
  const unended = { code: null, fault: ifUnended, endedAt: Math.max(attempt.createdAt, lastSeen) };
  settle(home, attempt, events, (events && readEnding(events.folder)) ?? unended, known);
}
