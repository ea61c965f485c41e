/** What earlier executions have left for a new one: a checkpoint to fine-tune, or a state to resume. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Attempt } from '../../db/ledger.ts';
import type { Task } from '../study/plan.ts';
import type { Home } from './home.ts';
import { eventsOf } from './settle.ts';

export interface SavedFile {
  attempt: Attempt;
  path: string;
}

/** The checkpoint that a fine-tuning starts from: the first saved that is still there, so that a cell shares one. */
export function checkpointFor(
  home: Home,
  { parent, slot }: Task,
): (SavedFile & { tensors: string[] | null }) | undefined {
  for (const attempt of parent ? home.ledger.attemptsAt(parent.slot.identity) : []) {
    const saved = attempt.checkpoints.find(({ checkpoint }) => checkpoint === slot.checkpoint);
    const path = saved && join(home.folderOf(attempt), saved.file);
    if (path && !attempt.outcome?.isVoid && existsSync(path)) return { attempt, path, tensors: saved.tensors };
  }
  return undefined;
}

/** The latest state of a task's unfinished attempts, with the checkpoints that were saved on the way to it. */
export function resumptionFor(home: Home, { slot }: Task): (SavedFile & { checkpoints: number[] }) | undefined {
  const { ledger } = home;
  for (const attempt of ledger.attemptsAt(slot.identity).toReversed()) {
    const { outcome } = attempt;
    if (!outcome || outcome.isVoid || outcome.status === 'succeeded' || outcome.status === 'diverged') return undefined;
    const events = eventsOf(home, attempt)?.read();
    const path = events?.state && resolve(events.folder, events.state);
    if (!path || !existsSync(path)) continue;

    const checkpoints: number[] = [];
    for (let link: Attempt | undefined = attempt; link; link = ledger.get(link.resumesId)) {
      for (const { checkpoint, file } of link.checkpoints) {
        // Resuming would pass over it, and it would never be saved again.
        if (!existsSync(join(home.folderOf(link), file))) return undefined;
        checkpoints.push(checkpoint);
      }
    }
    return { attempt, path, checkpoints };
  }
  return undefined;
}
