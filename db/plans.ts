import type { Statement } from 'better-sqlite3';
import { and, desc, eq, getTableColumns, getTableName, type InferInsertModel } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { digestOf } from '../common/files.ts';
import type { Design } from './design.ts';
import { type Database, exclusively } from './open.ts';
import { type Invocation, invocations, plans, type Recipe, recipes, type Slot, slots } from './schema.ts';

/** One study at one profile on one set of data: its design and the executions that it needs. */
export interface Plan {
  design: Design;
  recipes: Recipe[];
  slots: Slot[];
}

export interface PlanFilter {
  study: string;
  profile?: string;
  /** Null asks for a run that was given no folder. */
  dataFolder?: string | null;
}

/** One prepared statement for each table: building a statement takes far longer than running it. */
const inserts = new WeakMap<Database, Map<SQLiteTable, Statement>>();

/** Rows that are there already are passed over. */
export function insertAll<Table extends SQLiteTable>(
  database: Database,
  table: Table,
  rows: InferInsertModel<Table>[],
): void {
  const [columns, known] = [Object.entries(getTableColumns(table)), inserts.get(database) ?? new Map()];
  const names = columns.map(([, { name }]) => `"${name}"`);
  const statement: Statement =
    known.get(table) ??
    database.$client.prepare(
      `insert into "${getTableName(table)}" (${names}) values (${names.map(() => '?')}) on conflict do nothing`,
    );
  inserts.set(database, known.set(table, statement));
  for (const row of rows as Record<string, unknown>[])
    statement.run(
      columns.map(([key, column]) => ((row[key] ?? null) === null ? null : column.mapToDriverValue(row[key]))),
    );
}

/** Stores a plan, unless an equal one is there, and returns its id. */
export function recordPlan(database: Database, plan: Plan): number {
  const { design } = plan;
  const digest = digestOf([design, plan.slots]);
  return exclusively(database, () => {
    const known = database.select({ id: plans.id }).from(plans).where(eq(plans.digest, digest)).get();
    if (known) return known.id;
    const { id } = database
      .insert(plans)
      .values({ digest, study: design.study, profile: design.profile, design })
      .returning()
      .get();
    insertAll(database, recipes, plan.recipes);
    insertAll(
      database,
      slots,
      plan.slots.map((slot) => ({ ...slot, planId: id })),
    );
    return id;
  });
}

/** This makes the plan its study's latest. */
export function recordInvocation(
  database: Database,
  plan: Plan,
  invocation: Omit<Invocation, 'id' | 'planId'>,
): Invocation {
  return exclusively(database, () =>
    database
      .insert(invocations)
      .values({ ...invocation, planId: recordPlan(database, plan) })
      .returning()
      .get(),
  );
}

/** The plans that match, the most recently run first. */
export function findPlans(database: Database, { study, profile, dataFolder }: PlanFilter): number[] {
  const rows = database
    .select({ planId: invocations.planId, dataFolder: invocations.dataFolder })
    .from(invocations)
    .innerJoin(plans, eq(plans.id, invocations.planId))
    .where(and(eq(plans.study, study), profile === undefined ? undefined : eq(plans.profile, profile)))
    .orderBy(desc(invocations.id))
    .all();
  return [
    ...new Set(
      rows.filter((row) => dataFolder === undefined || row.dataFolder === dataFolder).map((row) => row.planId),
    ),
  ];
}

export function readPlan(database: Database, planId: number): Plan {
  const { id: _id, planId: _planId, ...slotColumns } = getTableColumns(slots);
  const ofPlan = eq(slots.planId, planId);
  return {
    design: database.select().from(plans).where(eq(plans.id, planId)).all()[0].design,
    recipes: database
      .selectDistinct(getTableColumns(recipes))
      .from(slots)
      .innerJoin(recipes, eq(recipes.hash, slots.recipe))
      .where(ofPlan)
      .orderBy(recipes.hash)
      .all(),
    slots: database.select(slotColumns).from(slots).where(ofPlan).orderBy(slots.id).all(),
  };
}
