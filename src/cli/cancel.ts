import { counted } from '../../common/words.ts';
import { cancelWork } from '../../runner/execute/cancel.ts';
import { type CommonOptions, latestPlan, nothingRecorded, openHome, studyName } from './locate.ts';
import { print } from './print.ts';

export async function cancel(study: string | undefined, options: CommonOptions): Promise<void> {
  const home = openHome(options);
  if (study !== undefined && latestPlan(home, study, options) === undefined)
    throw nothingRecorded(home, study, options);
  const affected = await cancelWork(home, study && studyName(study));
  const cancelled = affected.filter(({ outcome }) => outcome?.status === 'cancelled').map(({ id }) => id);
  const ending = affected.filter(({ outcome }) => !outcome).map(({ id }) => id);
  print(options, { cancelled, ending }, () => [
    affected.length === 0 ? 'Nothing is running.' : `Cancelled ${counted(cancelled.length, 'execution')}.`,
    ...(ending.length > 0
      ? [`Told to stop, but not ended yet: ${ending.join(', ')}. \`ladder status\` records them when they have.`]
      : []),
  ]);
  if (ending.length > 0) process.exitCode = 1;
}
