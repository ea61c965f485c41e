/** How a study sees a built-in trainer. Nothing here loads ONNX Runtime. */
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { UserError } from '../../common/errors.ts';
import { typeScriptCommand } from '../execute/typescript-command.ts';
import type { Trainer } from '../study/parts.ts';
import type { Optimisation } from './settings.ts';

/** Makes the trainers that `main` runs when given their name. */
export function builtIns<Name extends string, Data>(main: URL, revisions: Record<Name, string>) {
  return <Settings>(
    name: Name,
    settings: z.ZodType<Settings>,
    rest: Omit<Trainer<Settings, Data>, 'command'>,
  ): Trainer<Settings, Data> => ({
    ...{ command: [...typeScriptCommand(main), name], name, revision: revisions[name], settings },
    ...rest,
  });
}

export function requireReached(checkpoints: readonly number[], { steps, epochs }: Optimisation): void {
  const [unit, end] = epochs ? ['epoch', epochs] : ['step', steps ?? 0];
  const late = checkpoints.find((checkpoint) => checkpoint > end);
  if (late === undefined) return;
  throw new UserError(
    `The profile asks for a checkpoint at ${unit} ${late}, but pre-training ends at ${unit} ${end}.`,
    `Lower "checkpoints", or raise the pre-training setting "${unit}s".`,
  );
}

/** Weights trained on other inputs would load without complaint, and mean something else. */
export function requireSame<Settings extends object>(
  keys: readonly (keyof Settings & string)[],
  settings: Settings,
  arm: { name: string; settings: unknown },
): void {
  const pretrained = arm.settings as Settings;
  const key = keys.find((each) => each in pretrained && !isDeepStrictEqual(pretrained[each], settings[each]));
  if (key === undefined) return;
  throw new UserError(
    `The arm "${arm.name}" pre-trains with another "${key}" than fine-tuning has.`,
    'Give that setting under "shared" only.',
  );
}
