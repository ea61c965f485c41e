import { setTimeout as sleep } from 'node:timers/promises';
import type { Attempt } from '../../db/ledger.ts';
import { findPlans } from '../../db/plans.ts';
import type { Home } from './home.ts';
import { recoverLocal } from './local.ts';
import { liveRunners } from './presence.ts';
import { orNothing } from './processes.ts';
import { cancelSlurm, collectSlurm } from './slurm.ts';

/** Longer than Slurm's usual 30 seconds between asking a job to end and killing it. */
const PATIENCE_MS = 60_000;

/** Stops the runners and Slurm jobs of one study, or of all, and returns the executions that were under way. */
export async function cancelWork(home: Home, study?: string): Promise<Attempt[]> {
  const runners = () => liveRunners(home.path).filter((runner) => study === undefined || runner.study === study);
  const plans = study === undefined ? undefined : findPlans(home.database, { study });
  const affected = new Set<Attempt>();
  const look = (): void => {
    home.ledger.refresh();
    for (const attempt of home.ledger.running)
      if (plans?.includes(attempt.invocation.planId) ?? true) affected.add(attempt);
  };
  const waitUntil = async (isDone: () => boolean): Promise<void> => {
    for (const end = Date.now() + PATIENCE_MS; !isDone() && Date.now() < end; ) await sleep(250);
  };

  // Runners go first, or they would queue more jobs.
  look();
  for (const { pid } of runners()) orNothing(() => process.kill(pid, 'SIGTERM'));
  await waitUntil(() => runners().length === 0);
  look();
  cancelSlurm(home, [...affected]);
  await waitUntil(() => {
    recoverLocal(home);
    collectSlurm(home);
    return [...affected].every(({ outcome }) => outcome);
  });
  return [...affected];
}
