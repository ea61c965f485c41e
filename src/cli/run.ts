import { constants } from 'node:os';
import { resolve } from 'node:path';
import { rollup, rollups, sum } from 'd3-array';
import { counted, formatDuration } from '../../common/words.ts';
import type { Design } from '../../db/design.ts';
import { recordInvocation } from '../../db/plans.ts';
import { readRecords } from '../../db/records.ts';
import type { Slot } from '../../db/schema.ts';
import type { Device } from '../../runner/device.ts';
import { type Due, dueTasks } from '../../runner/execute/due.ts';
import { Durations, secondsTaken, wallSeconds } from '../../runner/execute/estimate.ts';
import type { Home } from '../../runner/execute/home.ts';
import { localExecutor } from '../../runner/execute/local.ts';
import { enter, refuseSecondHost } from '../../runner/execute/presence.ts';
import { provenanceOf } from '../../runner/execute/provenance.ts';
import { Scheduler } from '../../runner/execute/scheduler.ts';
import { slurmExecutor } from '../../runner/execute/slurm.ts';
import type { Study } from '../../runner/study/define.ts';
import { designOf } from '../../runner/study/design.ts';
import { planStudy, type RunnablePlan } from '../../runner/study/plan.ts';
import { checkSelection, checkTasks, type Selection, selectTasks } from '../../runner/study/select.ts';
import { cellValues, Results } from '../analysis/results.ts';
import { buildInto, checkOutput, siteFolder } from './build.ts';
import { chooseDevice } from './devices.ts';
import { type CommonOptions, dataFoldersOf, dataKeyOf, openHome, openStudy } from './locate.ts';
import { print, say } from './print.ts';
import { Progress, slotLabel } from './progress.ts';
import { dataLines, resultLines } from './report.ts';
import { sourceOfPlan, thaw } from './source.ts';

interface RunOptions extends CommonOptions, Selection {
  profile: string;
  data?: string[];
  device: Device;
  workers?: number;
  executor: 'local' | 'slurm';
  repeat?: boolean;
  fromSnapshot?: boolean;
  dryRun?: boolean;
  site: boolean;
  out?: string;
}

const EXECUTORS = { local: localExecutor, slurm: slurmExecutor };
// Node undoes nohup, so a runner that writes to no terminal ignores the hang-up itself.
const STOP_SIGNALS: NodeJS.Signals[] = process.stderr.isTTY ? ['SIGINT', 'SIGTERM', 'SIGHUP'] : ['SIGINT', 'SIGTERM'];
const MOST_NAMED = 20;

export async function run(
  name: string,
  given: Omit<RunOptions, 'device'> & { device: Device | 'auto' },
): Promise<void> {
  const options: RunOptions = { ...given, device: chooseDevice(given) };
  if (!STOP_SIGNALS.includes('SIGHUP')) process.on('SIGHUP', () => {});
  const study = await openStudy(name);
  const out = siteFolder(name, options);
  if (options.site && !options.dryRun) checkOutput(out);
  checkSelection(designOf(study, options.profile), options);
  refuseSecondHost(resolve(options.home));
  const context = { folders: dataFoldersOf(options.data), cache: resolve(options.home, 'cache'), say };
  const plan = await planStudy(
    study,
    options.profile,
    context,
    study.equivalentRevisions.length > 0 ? successCounts(openHome(options)) : undefined,
  );

  const home = openHome(options, !options.dryRun);
  if (options.fromSnapshot) thaw(home, study.folder);
  const filter = { study: study.name, profile: options.profile, dataFolder: dataKeyOf(options.data) ?? null };
  const due = dueTasks(home, selectTasks(plan, options), filter, options.repeat ? 1 : 0);
  checkTasks(due.map(({ task }) => task));
  if (due.length > 0) for (const line of dataLines(plan.design)) say(line);
  if (options.dryRun) return dryRun(home, plan, due, options);

  const { planId, failures, signal } = await execute(home, study, plan, due, options);
  if (signal) {
    say(
      options.executor === 'slurm'
        ? 'Stopped watching. Submitted jobs go on: run again to collect them, or `ladder cancel`.'
        : 'Stopped. Run again to carry on.',
    );
    process.exitCode = 128 + constants.signals[signal];
    return;
  }

  const results = new Results(readRecords(home.database, planId));
  if (!options.json) console.log(resultLines(results).join('\n'));
  if (failures.length > 0) {
    const rest =
      failures.length > MOST_NAMED ? [`and ${failures.length - MOST_NAMED} more, which \`ladder status\` lists`] : [];
    say(
      [
        '',
        'Not done:',
        ...failures.slice(0, MOST_NAMED),
        ...rest,
        "See an execution's output with `ladder logs ID`. Running again tries only these.",
      ].join('\n'),
    );
    process.exitCode = 1;
  }
  if (options.site) await buildInto(out, sourceOfPlan(home, study.folder, planId), { part: 'site', base: '/' });
  const started = sum(due, ({ missing }) => missing);
  print(options, { due: started, failures, cells: cellValues(results), site: options.site ? out : null }, () =>
    options.site ? ['', `Site: ${out}/index.html`] : [],
  );
}

async function execute(
  home: Home,
  study: Study,
  plan: RunnablePlan,
  due: Due[],
  options: RunOptions,
): Promise<{ planId: number; failures: string[]; signal?: NodeJS.Signals }> {
  const stop = new AbortController();
  let signal: NodeJS.Signals | undefined;
  const onSignal = (received: NodeJS.Signals): void => {
    signal ??= received;
    stop.abort(`The runner was stopped by ${received}.`);
  };
  for (const each of STOP_SIGNALS) process.on(each, onSignal);
  const { token, leave } = enter(home.path, study.name);
  try {
    // Again, now that this runner can be seen: of two hosts that start together, neither misses the other.
    refuseSecondHost(home.path);
    const { device, workers } = options;
    const executor = EXECUTORS[options.executor]({
      home,
      tasks: due.map(({ task }) => task),
      device,
      workers,
      token,
      signal: stop.signal,
    });
    const invocation = recordInvocation(home.database, plan, {
      ...provenanceOf(study.folder, home.path),
      ...{ token, startedAt: Date.now(), executor: executor.name, dataFolder: dataKeyOf(options.data) ?? null },
    });

    const durations = pastDurations(home, plan, due);
    for (const line of overview(due, durations, executor.workers)) say(line);
    const scheduler = new Scheduler({ home, invocation, executor, device, studyFolder: study.folder }, due);
    const progress = new Progress(home, plan.design, scheduler, durations, executor.workers);
    await scheduler.run(stop.signal, () => progress.tick()).finally(() => progress.clear());
    return { planId: invocation.planId, failures: failuresOf(home, plan.design, scheduler), signal };
  } finally {
    leave();
    for (const each of STOP_SIGNALS) process.off(each, onSignal);
  }
}

function successCounts({ ledger }: Home): (recipe: string) => number {
  const counts = rollup(
    ledger.all.filter((attempt) => ledger.statusOf(attempt) === 'succeeded'),
    (some) => some.length,
    ({ recipe }) => recipe,
  );
  return (recipe) => counts.get(recipe) ?? 0;
}

function failuresOf({ ledger }: Home, design: Design, scheduler: Scheduler): string[] {
  const standings = scheduler.due.map((due) => ({
    label: slotLabel(design, due.task.slot),
    ...scheduler.standingOf(due),
  }));
  return [
    ...standings.flatMap(({ label, failed }) =>
      failed.map(
        (attempt) =>
          `${label}: execution ${attempt.id} ${ledger.statusOf(attempt)}. ${ledger.causeOf(attempt)?.replaceAll('\n', ' ')}`,
      ),
    ),
    ...standings
      .filter(({ unstarted }) => unstarted > 0)
      .map(({ label }) => `${label}: not started, because its checkpoint was never saved.`),
  ];
}

function dryRun(home: Home, plan: RunnablePlan, due: Due[], options: RunOptions): void {
  const tasks = due.map(({ task }) => task);
  const { workers } = EXECUTORS[options.executor]({
    home,
    tasks,
    device: options.device,
    workers: options.workers,
    token: '',
    signal: AbortSignal.abort(),
  });
  const durations = pastDurations(home, plan, due);
  const executions = due.map(({ task: { slot }, reason }) => {
    const { identity: _identity, recipe: _recipe, ...place } = slot;
    return { ...place, reason, seconds: durations.of(slot) ?? null };
  });
  print(options, { executions, workers, seconds: estimate(due, durations, workers) ?? null }, () => [
    ...due.map(({ task, reason }) => `${slotLabel(plan.design, task.slot)}: ${reason}`),
    ...overview(due, durations, workers),
  ]);
}

/** How much will run and for how long, and before any finished work is redone, how much and why. */
function overview(due: readonly Due[], durations: Durations, workers: number): string[] {
  if (due.length === 0) return ['Nothing to run: every execution asked for is done.'];
  const seconds = estimate(due, durations, workers);
  const time = seconds === undefined ? 'nothing like them has been timed yet' : `about ${formatDuration(seconds)}`;
  const stale = rollups(
    due.filter(({ replaces }) => replaces),
    (some) => some.length,
    ({ reason }) => reason,
  );
  const isRevised = stale.some(([reason]) => reason.includes('revision changed'));
  return [
    ...stale.map(([reason, count]) => `Stale: ${counted(count, 'finished execution')}, because ${reason}.`),
    ...(isRevised
      ? ['If the new revision gives the same results, declare it under "equivalentRevisions" in study.ts to keep them.']
      : []),
    `${counted(
      sum(due, ({ missing }) => missing),
      'execution',
    )} to run, ${workers} at a time; ${time}.`,
  ];
}

function estimate(due: readonly Due[], durations: Durations, workers: number): number | undefined {
  return wallSeconds(
    due.flatMap(({ task, missing }) => Array(missing).fill(durations.of(task.slot))),
    workers,
  );
}

function pastDurations({ ledger }: Home, plan: RunnablePlan, due: readonly Due[]): Durations {
  const durations = new Durations();
  const slots: Slot[] = [...plan.slots, ...due.flatMap(({ replaces }) => replaces ?? [])];
  for (const slot of slots)
    for (const attempt of ledger.attemptsAt(slot.identity)) durations.add(slot, secondsTaken(attempt));
  return durations;
}
