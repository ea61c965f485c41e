import { gt, sql } from 'drizzle-orm';
import type { FigureData } from './figure-data.ts';
import { consistently, type Database, exclusively } from './open.ts';
import { insertAll } from './plans.ts';
import {
  type Checkpoint,
  checkpoints,
  type Execution,
  executions,
  figures,
  type Invocation,
  invocations,
  metrics,
  type Outcome,
  outcomes,
  type Status,
  type Step,
  steps,
} from './schema.ts';

/** An execution with what is known of it so far. */
export interface Attempt extends Execution {
  invocation: Invocation;
  outcome?: Outcome;
  checkpoints: Checkpoint[];
}

export interface Findings {
  outcome: Outcome;
  metrics: Record<string, number>;
  figures: Map<string, FigureData>;
  steps: Step[];
}

/**
 * Every execution of a home, in memory. Rows are only added, so catching up with other runners means reading the rows
 * past the last one seen, however many came before.
 */
export class Ledger {
  /** Those with no outcome yet. */
  readonly running = new Set<Attempt>();
  /** Told of each execution that is found to have ended. */
  onEnd = (_attempt: Attempt): void => {};
  readonly #byId = new Map<number, Attempt>();
  readonly #byIdentity = new Map<string, Attempt[]>();
  readonly #invocations = new Map<number, Invocation>();
  readonly #newRows;

  constructor(readonly database: Database) {
    this.#newRows = {
      invocations: tail(database, invocations),
      executions: tail(database, executions),
      outcomes: tail(database, outcomes),
      checkpoints: tail(database, checkpoints),
    };
    this.refresh();
  }

  get all(): Attempt[] {
    return [...this.#byId.values()];
  }

  get(id: number | null): Attempt | undefined {
    return id === null ? undefined : this.#byId.get(id);
  }

  /** Oldest first. */
  attemptsAt(identity: string): readonly Attempt[] {
    return this.#byIdentity.get(identity) ?? [];
  }

  /** A success does not stand if the pre-training that it started from turned out not to be what it claimed. */
  statusOf({ outcome, parentId }: Attempt): Status {
    if (outcome?.status === 'succeeded' && this.get(parentId)?.outcome?.isVoid) return 'failed';
    return outcome?.status ?? 'running';
  }

  causeOf(attempt: Attempt): string | null {
    if (!attempt.outcome || this.statusOf(attempt) === attempt.outcome.status) return attempt.outcome?.cause ?? null;
    return `It started from a checkpoint of execution ${attempt.parentId}, which did not run what it was asked to.`;
  }

  successesAt(identity: string): Attempt[] {
    return this.attemptsAt(identity).filter((attempt) => this.statusOf(attempt) === 'succeeded');
  }

  refresh(): void {
    consistently(this.database, () => {
      for (const row of this.#newRows.invocations()) this.#invocations.set(row.id, row);
      for (const row of this.#newRows.executions()) {
        const attempt: Attempt = {
          ...row,
          invocation: this.#invocations.get(row.invocationId) as Invocation,
          checkpoints: [],
        };
        this.#byId.set(row.id, attempt);
        this.#byIdentity.set(row.identity, [...this.attemptsAt(row.identity), attempt]);
        this.running.add(attempt);
      }
      for (const row of this.#newRows.checkpoints()) this.get(row.executionId)?.checkpoints.push(row);
      for (const row of this.#newRows.outcomes()) {
        const attempt = this.get(row.executionId) as Attempt;
        attempt.outcome = row;
        this.running.delete(attempt);
        this.onEnd(attempt);
      }
    });
  }

  /** Adds the execution that `decide` returns. It decides under the write lock, so two runners never take the same work. */
  claim(decide: () => Omit<Execution, 'id'> | undefined): Attempt | undefined {
    const id = this.#write(() => {
      const execution = decide();
      return execution && Number(this.database.insert(executions).values(execution).run().lastInsertRowid);
    });
    return this.get(id ?? null);
  }

  addCheckpoint(attempt: Attempt, checkpoint: Checkpoint): void {
    this.#write(() => {
      if (attempt.checkpoints.some((known) => known.checkpoint === checkpoint.checkpoint)) return;
      this.database.insert(checkpoints).values(checkpoint).run();
    });
  }

  /** Ends an execution, unless another runner already has. */
  end(attempt: Attempt, findings: Findings): void {
    const { database } = this;
    const executionId = attempt.id;
    this.#write(() => {
      if (attempt.outcome) return;
      insertAll(database, outcomes, [findings.outcome]);
      insertAll(
        database,
        metrics,
        Object.entries(findings.metrics).map(([name, value]) => ({ executionId, name, value })),
      );
      insertAll(
        database,
        figures,
        Array.from(findings.figures, ([name, data]) => ({ executionId, name, data })),
      );
      insertAll(
        database,
        steps,
        findings.steps.map((step) => ({ executionId, ...step })),
      );
    });
  }

  #write<Result>(work: () => Result): Result {
    const result = exclusively(this.database, () => {
      this.refresh();
      return work();
    });
    this.refresh();
    return result;
  }
}

type Growing = typeof invocations | typeof executions | typeof outcomes | typeof checkpoints;

/** A function that returns the rows added to a table since it was last called. */
function tail<Table extends Growing>(database: Database, table: Table): () => Table['$inferSelect'][] {
  const query = database
    .select()
    .from(table as Growing)
    .where(gt(table.id, sql.placeholder('seen')))
    .orderBy(table.id)
    .prepare();
  let seen = 0;
  return () => {
    const rows = query.all({ seen });
    seen = rows.at(-1)?.id ?? seen;
    return rows as Table['$inferSelect'][];
  };
}
