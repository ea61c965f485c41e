import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { QUOTING } from '../../db/redact.ts';
import { type Job, LOG_FILE } from './contract.ts';
import type { EventLog } from './event-log.ts';
import type { Ending, Fault } from './launch.ts';
import { lessMemory } from './less-memory.ts';
import { orNothing } from './processes.ts';

/** What was wrong with an execution that has ended; nothing if it succeeded. */
export function faultOf(events: EventLog, ending: Ending): Fault | undefined {
  // A line cut short by a crash is a symptom; the crash is the cause.
  const reported = (ending.code === 0 ? events.readToEnd() : events.read()).fault ?? ending.fault;
  if (reported) return reported;
  const failed = (cause: string): Fault => ({ status: 'failed', cause });
  const { resume } = events.launch.job;
  const suspect = resume && !events.progress ? ` It took no step from ${resume}; if that is damaged, delete it.` : '';
  if (ending.code !== 0)
    return failed(`${howItEnded(ending.code, events.launch.job)}${suspect} ${lastWords(events.folder)}`.trim());

  const { owes } = events.launch;
  const unsaved = owes.checkpoints.filter((checkpoint) => !events.checkpoints.has(checkpoint));
  if (unsaved.length > 0) return failed(`The trainer exited 0 without reporting checkpoint ${unsaved.join(', ')}.`);
  if (events.launch.job.stage === 'probe' && !events.result && events.figures.size === 0)
    return failed('The probe exited 0 without reporting a result or a figure.');
  const unreported = owes.metrics.filter((name) => !Object.hasOwn(events.result ?? {}, name));
  if (unreported.length === 0) return undefined;
  if (!events.result) return failed('The trainer exited 0 without reporting a result.');
  return failed(
    `The result lacks the track's metric ${unreported.join(', ')}; it has ${Object.keys(events.result).join(', ') || 'none'}.`,
  );
}

function howItEnded(code: number | null, job: Job): string {
  if (code === null) return 'The trainer was killed.';
  // The shell reports death by signal n as 128 + n.
  const signal = Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0];
  if (signal === 'SIGKILL')
    return `The trainer was killed by SIGKILL, which is what happens when memory runs out. ${lessMemory(job)}`;
  return signal ? `The trainer was killed by ${signal}.` : `The trainer exited with code ${code}.`;
}

/** The end of the log, where a program says why it gave up. */
export function lastWords(folder: string): string {
  const descriptor = orNothing(() => openSync(join(folder, LOG_FILE), 'r'));
  if (descriptor === undefined) return '';
  const tail = Buffer.alloc(4096);
  const length = readSync(descriptor, tail, 0, tail.length, Math.max(0, fstatSync(descriptor).size - tail.length));
  closeSync(descriptor);
  const lines = stripVTControlCharacters(tail.toString('utf8', 0, length))
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\p{Cc}/gu, ' ').trim())
    .filter((line) => /\p{L}/u.test(line) && !/^at |^Node\.js v/.test(line));
  return lines.length > 0 ? `${QUOTING} ${lines.slice(-2).join(' ').slice(-500)}` : '';
}
