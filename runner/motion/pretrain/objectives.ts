import { UserError } from '../../../common/errors.ts';
import type { PretrainSettings } from '../settings.ts';

/** The parts that each objective trains and hands on, and the models that have them. */
export const OBJECTIVES: Record<
  PretrainSettings['objective'],
  { prefixes: string[]; models: PretrainSettings['model'][] }
> = {
  barlow: { prefixes: ['map.'], models: ['vit', 'dual'] },
  simclr: { prefixes: ['map.'], models: ['vit', 'dual'] },
  tmcl: { prefixes: ['map.', 'agents.'], models: ['dual'] },
  tokens: { prefixes: ['road.'], models: ['redmotion'] },
};

export const ENCODER_PREFIXES = [...new Set(Object.values(OBJECTIVES).flatMap(({ prefixes }) => prefixes))];

export function requireSuited({ objective, model, start }: PretrainSettings): void {
  const { models, prefixes } = OBJECTIVES[objective];
  if (!models.includes(model))
    throw new UserError(
      `The objective "${objective}" trains nothing that the model "${model}" has.`,
      `Run that arm only where the model is ${models.join(' or ')}, under "cells".`,
    );
  if (start && !prefixes.includes('map.'))
    throw new UserError(`The objective "${objective}" has no ViT to start from ${start.file}.`, 'Remove "start".');
}
