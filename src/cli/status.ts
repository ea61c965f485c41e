import { groups } from 'd3-array';
import { counted } from '../../common/words.ts';
import { blankDesign, withImported } from '../../db/imported-records.ts';
import { readImports, standingRows } from '../../db/imports.ts';
import { readPlan } from '../../db/plans.ts';
import { eventsOf } from '../../runner/execute/settle.ts';
import { latestPlan, nothingRecorded, openHome, type PlanOptions, studyName } from './locate.ts';
import { print } from './print.ts';
import { slotLabel } from './progress.ts';

export function status(study: string, options: PlanOptions): void {
  const home = openHome(options);
  const planId = latestPlan(home, study, options);
  const imports = readImports(home.database, studyName(study));
  if (planId === undefined && imports.length === 0) throw nothingRecorded(home, study, options);
  const { ledger } = home;
  const { design, slots } =
    planId === undefined ? { design: blankDesign(studyName(study)), slots: [] } : readPlan(home.database, planId);
  const imported = withImported(
    { design, slots: [], executions: [], imports },
    standingRows(home.database, design.study),
  );

  const distinct = [...new Map(slots.map((slot) => [slot.identity, slot])).values()];
  const executions = { succeeded: 0, failed: 0, running: 0, lost: 0, cancelled: 0 };
  const attempts = distinct.flatMap(({ identity }) => ledger.attemptsAt(identity));
  const states = [
    ...attempts.map((attempt) => ({ identity: attempt.identity, status: ledger.statusOf(attempt) })),
    ...imported.executions,
  ];
  for (const { status: state } of states) executions[state === 'diverged' ? 'failed' : state]++;
  const done = new Set(states.filter((each) => each.status === 'succeeded').map(({ identity }) => identity));
  const isDone = ({ identity }: { identity: string }): boolean => done.has(identity);
  const scored = [...slots, ...imported.slots].filter(({ stage }) => stage !== 'pretrain');
  const byCell = groups(scored, ({ track, protocol, arm, checkpoint }) =>
    JSON.stringify([track, protocol, arm, checkpoint]),
  );
  const cells = { planned: byCell.length, done: byCell.filter(([, own]) => own.every(isDone)).length };

  print(options, { executions, cells }, () => [
    `${design.study}, profile ${design.profile}: ${cells.done} of ${counted(cells.planned, 'cell')} done`,
    `Executions: ${Object.entries(executions)
      .map(([state, count]) => `${count} ${state}`)
      .join(', ')}`,
    ...imports.map(
      ({ id, files, withdrawal }) =>
        `Import ${id}: ${files[0]}${files.length > 1 ? ` and ${files.length - 1} more` : ''}${withdrawal ? ' (withdrawn)' : ''}`,
    ),
    ...distinct.flatMap((slot) => {
      const last = ledger.attemptsAt(slot.identity).at(-1);
      if (!last || (last.outcome && isDone(slot))) return [];
      const step = last.outcome ? undefined : eventsOf(home, last)?.read().progress?.last;
      const detail = step
        ? `step ${step.step}${step.steps ? ` of ${step.steps}` : ''}`
        : ledger.causeOf(last)?.replaceAll('\n', ' ');
      return `${ledger.statusOf(last).padEnd(9)} ${String(last.id).padStart(4)}  ${slotLabel(design, slot)}${detail ? `: ${detail}` : ''}`;
    }),
  ]);
}
