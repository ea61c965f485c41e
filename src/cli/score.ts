import { groups } from 'd3-array';
import { type Submission, scoreSubmission } from '../../runner/lidar/nuscenes/submission.ts';
import { type OnceSubmission, scoreOnceSubmission } from '../../runner/lidar/once/submission.ts';
import { print, tableLines } from './print.ts';

export async function scoreNuScenes(options: Submission & { json?: boolean }): Promise<void> {
  const summary = await scoreSubmission(options);
  const row = (name: string, values: number[]) => ({
    entries: [name, ...values.map((value) => (Number.isNaN(value) ? '–' : value.toFixed(4)))].map((text) => ({ text })),
  });
  const rows = [
    ...Object.entries(summary.mean_dist_aps).map(([name, ap]) =>
      row(name, [ap, ...Object.values(summary.label_tp_errors[name])]),
    ),
    row('mean', [summary.mean_ap, ...Object.values(summary.tp_errors)]),
  ];
  const notes = [`mAP ${summary.mean_ap.toFixed(4)}, NDS ${summary.nd_score.toFixed(4)}`];
  print(options, summary, () => tableLines({ head: ['Class', 'AP', 'ATE', 'ASE', 'AOE', 'AVE', 'AAE'], rows, notes }));
}

export async function scoreOnce(options: OnceSubmission & { json?: boolean }): Promise<void> {
  const table = await scoreOnceSubmission(options);
  const byClass = groups(Object.entries(table), ([key]) => key.slice('AP_'.length, key.indexOf('/')));
  const rows = byClass.map(([name, cells]) => ({
    entries: [name, ...cells.map(([, ap]) => (Number.isNaN(ap) ? '–' : ap.toFixed(2)))].map((text) => ({ text })),
  }));
  const head = ['Class', ...byClass[0][1].map(([key]) => key.split('/')[1])];
  print(options, table, () => tableLines({ head, rows, notes: [`mAP ${table['AP_mean/overall'].toFixed(2)}`] }));
}
