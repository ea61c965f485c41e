/** What a Slurm job runs: one execution, from its folder alone. It never opens the database. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { EventLog } from './event-log.ts';
import { clearEnding, type Launch, readLaunch, writeLaunch } from './launch.ts';
import { supervise } from './supervise.ts';
import { faultOf } from './verdict.ts';

const folder = process.argv[2];
const launch = readLaunch(folder) as Launch;

if (launch.awaits && launch.job.stage !== 'pretrain') {
  const pretraining = new EventLog(launch.awaits.folder, readLaunch(launch.awaits.folder) as Launch).readToEnd();
  const saved = pretraining.checkpoints.get(launch.awaits.checkpoint);
  if (!saved) {
    console.error(`Its pre-training did not save checkpoint ${launch.awaits.checkpoint}.`);
    process.exit(1);
  }
  launch.job.checkpoint = join(pretraining.folder, saved.file);
  launch.owes.tensors = saved.tensors ?? null;
}

// After a requeue the folder holds the interrupted try, which this one carries on.
const events = new EventLog(folder, launch);
events.dropPartialLine();
if (events.state && existsSync(resolve(folder, events.state))) launch.job.resume = resolve(folder, events.state);
clearEnding(folder);
writeLaunch(folder, launch);

const stop = new AbortController();
process.on('SIGTERM', () => stop.abort('Slurm stopped its job.'));
// The exit code decides whether the jobs that depend on this one start.
process.exitCode = faultOf(events, await supervise(events, stop.signal)) ? 1 : 0;
