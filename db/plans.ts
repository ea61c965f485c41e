import { and, desc, eq, getTableColumns, type InferInsertModel } from 'drizzle-orm';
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

/** SQLite allows 32,766 values in one statement. */
const ROWS_PER_INSERT = 1000;

export function insertAll<Table extends SQLiteTable>(
  database: Database,
  table: Table,
  rows: InferInsertModel<Table>[],
): void {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    database
      .insert(table)
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .onConflictDoNothing()
      .run();
  }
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
