import { copyTables, withAttached } from './copy.ts';
import type { Design, Edge } from './design.ts';
import type { FigureData } from './figure-data.ts';
import { type Database, openDatabase } from './open.ts';
import { recordPlan } from './plans.ts';
import { type Redactor, redactor } from './redact.ts';

/** In a public copy, the one plan has this id. */
export const PUBLIC_PLAN = 1;

const FIRST_OF_EACH_CELL = `select id from (
  select e.id, row_number() over (
    partition by s.track, s.protocol, s.arm, s.checkpoint order by e.pretrain_seed, e.finetune_seed, e.id
  ) as place
  from main.executions e join main.slots s on s.identity = e.identity
  where e.id in (select execution_id from other.figures)
  and (e.parent_id is null or e.parent_id not in (select execution_id from main.outcomes where is_void))
) where place = 1`;

/**
 * Pages read every step of a pre-training. A fine-tuning's would be most of a snapshot, so up to 25 are kept, evenly.
 * A copy of a copy keeps them all.
 */
const PUBLIC_STEPS = `select execution_id, step from (
  select execution_id, step, stage, count(*) over (partition by execution_id) as total,
    row_number() over (partition by execution_id order by step) as place
  from other.steps join main.executions e on e.id = execution_id join main.recipes r on r.hash = e.recipe
) where stage <> 'finetune' or total <= 25 or place = total or (place - 1) % ((total + 23) / 24) = 0`;

/**
 * One plan and its records in a database of their own, without folders, hosts or user names. Everything that is
 * published, a site or a snapshot, is made from such a copy and never sees the home. `plan` is the id of one in the
 * home, or the design of a study that has not been run there.
 */
export function publicCopy(home: Database, plan: number | Design, { keepRunning }: { keepRunning: boolean }): Database {
  const copy = openDatabase(':memory:');
  const client = copy.$client;
  const planId = typeof plan === 'number' ? plan : 0;
  if (typeof plan !== 'number')
    recordPlan(copy, { design: withRedactedEdges(plan, redactor([], [])), recipes: [], slots: [] });
  if (home.$client.memory) return copy;
  withAttached(copy, home.$client.name, () => {
    const names = (query: string): string[] => client.prepare(query).pluck().all() as string[];
    const redact = redactor(
      names('select host from other.invocations union select host from other.outcomes where host is not null'),
      names('select distinct user from other.invocations'),
    );
    const inJson =
      <Value>(change: (value: Value) => Value) =>
      (json: string) =>
        JSON.stringify(change(JSON.parse(json)));
    client.function('public_text', (text: string | null) => text && redact.text(text));
    client.function(
      'public_words',
      inJson((words: string[]) => words.map(redact.text)),
    );
    client.function('public_setting', redact.settings);
    client.function('public_settings', inJson(redact.settings));
    client.function(
      'public_figure',
      inJson((figure: FigureData) => redactedFigure(figure, redact)),
    );
    client.function(
      'public_design',
      inJson((design: Design) => withRedactedEdges(design, redact)),
    );

    client.exec(`create temp table kept as select id, invocation_id from other.executions
      where identity in (select identity from other.slots where plan_id = ${planId})
      ${keepRunning ? '' : 'and id in (select execution_id from other.outcomes)'}`);
    const isKept = (column: string): string => `${column} in (select id from kept)`;
    const ofKept = { where: isKept('execution_id') };
    copyTables(copy, 'other', {
      plans: { where: `id = ${planId}`, set: { id: `${PUBLIC_PLAN}`, design: 'public_design(design)' } },
      recipes: {
        where: `hash in (select recipe from other.slots where plan_id = ${planId})`,
        set: { settings: 'public_settings(settings)' },
      },
      slots: { where: `plan_id = ${planId}`, set: { id: 'null', plan_id: `${PUBLIC_PLAN}` } },
      invocations: {
        where: 'id in (select invocation_id from kept)',
        set: { plan_id: `${PUBLIC_PLAN}`, data_folder: 'null', host: "''", user: "''" },
      },
      executions: {
        where: isKept('id'),
        set: { command: 'public_words(command)', parent_id: `iif(${isKept('parent_id')}, parent_id, null)` },
      },
      outcomes: {
        ...ofKept,
        set: { cause: 'public_text(cause)', versions: 'public_settings(versions)', host: 'null' },
      },
      metrics: ofKept,
      checkpoints: ofKept,
      // A page shows a cell's picture from its lowest seeds, so the others would only weigh down a snapshot.
      figures: {
        where: `${isKept('execution_id')} and (data ->> 'kind' <> 'picture' or execution_id in (${FIRST_OF_EACH_CELL}))`,
        set: { data: 'public_figure(data)' },
      },
      steps: { where: `(execution_id, step) in (${PUBLIC_STEPS})` },
      imports: { where: 'study = (select study from main.plans)', set: { files: 'public_settings(files)' } },
      imported_rows: {
        where: 'import_id in (select id from main.imports except select import_id from other.withdrawals)',
        set: { file: 'public_setting(file)', run_id: 'public_setting(run_id)' },
      },
      withdrawals: { where: 'import_id in (select id from main.imports)', set: { reason: 'public_text(reason)' } },
    });
  });
  return copy;
}

function withRedactedEdges(design: Design, redact: Redactor): Design {
  const redacted = (edge: Edge): Edge => ({
    ...edge,
    factors: edge.factors.map((factor) => ({ ...factor, changes: redact.settings(factor.changes) })),
  });
  return { ...design, edges: design.edges.map(redacted), sideEdges: design.sideEdges.map(redacted) };
}

/** Base64 can look like a path, so an image is left as it is. */
function redactedFigure(figure: FigureData, redact: Redactor): FigureData {
  if (figure.kind !== 'picture') return figure;
  const panels = figure.panels.map(({ image, ...panel }) => ({ ...redact.settings(panel), image }));
  return { ...figure, caption: redact.settings(figure.caption), panels };
}
