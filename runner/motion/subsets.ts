/** Which examples each stage takes. No validation scenario reaches either training. */
import { UserError } from '../../common/errors.ts';
import { counted } from '../../common/words.ts';
import { evenlySpaced } from '../training/order.ts';
import { portionOf } from '../training/settings.ts';
import { type Entry, type MotionData, readCatalogue } from './prepared.ts';
import type { ForecastSettings } from './settings.ts';

/** A scenario with no future, such as those of the test split, serves here too. */
export function pretrainingEntries(data: MotionData): Entry[] {
  const { labelled, unlabelled } = readCatalogue(data);
  if (labelled.length + unlabelled.length > 0) return [...labelled, ...unlabelled];
  throw new UserError(
    `${data.root} has only validation scenarios, so there is nothing to pre-train on.`,
    'Add a training split.',
  );
}

/** Spread evenly over the training split, and the same for every arm and seed. */
export function labelledEntries(data: MotionData, { labelledTracks }: ForecastSettings): Entry[] {
  const { labelled } = readCatalogue(data);
  const wanted = portionOf(labelledTracks, labelled.length);
  if (labelled.length >= wanted) return evenlySpaced(labelled, wanted);
  throw new UserError(
    `Fine-tuning needs ${counted(wanted, 'track')} with a future, but the training split of ${data.root} has ${labelled.length}.`,
    'Lower the setting "labelledTracks", or pre-train only, with --stage pretrain.',
  );
}

export function requireValidation(data: MotionData): void {
  if (readCatalogue(data).scored.length > 0) return;
  throw new UserError(
    `${data.root} has no validation scenario with a future to score a forecast on.`,
    'Put some under val/ or validation/, or pre-train only, with --stage pretrain.',
  );
}

export function describePretraining({ data }: { data: MotionData }): string {
  const { labelled, unlabelled } = readCatalogue(data);
  return `Pre-training takes the surroundings of ${counted(labelled.length + unlabelled.length, 'track')}, ${unlabelled.length.toLocaleString('en')} of them with no future.`;
}

export function describeForecasting({ data, settings }: { data: MotionData; settings: ForecastSettings }): string {
  const { labelled, scored, withoutFuture } = readCatalogue(data);
  const taken = Math.min(labelled.length, portionOf(settings.labelledTracks, labelled.length)).toLocaleString('en');
  return `Fine-tuning takes ${taken} of ${counted(labelled.length, 'track')} with a future, and is scored on ${scored.length.toLocaleString('en')}, leaving out ${withoutFuture.toLocaleString('en')} with none.`;
}
