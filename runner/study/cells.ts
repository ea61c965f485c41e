/** Which cells and seeds a profile asks of a track. */
import { oneOf } from '../../common/choices.ts';
import { UserError } from '../../common/errors.ts';
import { SCRATCH } from '../../db/design.ts';
import type { Slot } from '../../db/schema.ts';
import type { CellBlock, Seeds } from './define.ts';

/** A fine-tuning or a probe, whose name then stands as the protocol. */
export type Place = Pick<Slot, 'arm' | 'checkpoint' | 'pretrainSeed' | 'finetuneSeed'> & { protocol: string };

/** All that a track has. */
export interface Axes {
  arms: string[];
  protocols: string[];
  probes: string[];
  checkpoints: number[];
  seeds: Seeds;
}

/** Blocks may overlap. With none, every cell is asked for. */
export function placesOf(all: Axes, blocks: readonly CellBlock[] = [all]): Place[] {
  const arms = [SCRATCH, ...all.arms];
  const places = blocks.flatMap((block) => {
    const among = <Name extends string | number>(kind: string, options: Name[], chosen = options): Name[] =>
      chosen.map((name) => oneOf(kind, options, name));
    const probes = among('probe', all.probes, block.probes ?? []);
    const protocols = among('protocol', all.protocols, block.protocols ?? (block.probes ? [] : [all.protocols[0]]));
    const checkpoints = among('checkpoint', all.checkpoints, block.checkpoints);
    const chosenArms = among('arm', arms, block === all ? arms : block.arms);
    return (block.seeds ?? all.seeds).flatMap(({ pretrain: pretrainSeed, finetune }) =>
      chosenArms.flatMap((arm) =>
        (arm === SCRATCH ? [null] : checkpoints).flatMap((checkpoint): Place[] => {
          const place = { arm, checkpoint, pretrainSeed };
          return [
            ...protocols.flatMap((protocol) => finetune.map((finetuneSeed) => ({ ...place, protocol, finetuneSeed }))),
            // A probe reads a checkpoint, and scratch has none.
            ...(arm === SCRATCH ? [] : probes).map((protocol) => ({ ...place, protocol, finetuneSeed: null })),
          ];
        }),
      ),
    );
  });
  requireNestedSeeds(places);
  return [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
}

function requireNestedSeeds(places: readonly Place[]): void {
  const owners = new Map<number | null, number>();
  for (const { pretrainSeed, finetuneSeed } of places) {
    const owner = owners.get(finetuneSeed) ?? pretrainSeed;
    owners.set(finetuneSeed, owner);
    if (finetuneSeed === null || owner === pretrainSeed) continue;
    throw new UserError(
      `The fine-tuning seed ${finetuneSeed} serves under the pre-training seeds ${owner} and ${pretrainSeed}.`,
      'Give each pre-training seed fine-tuning seeds of its own: shared ones make intervals too narrow.',
    );
  }
}
