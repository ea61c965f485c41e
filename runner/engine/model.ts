import { UserError } from '../../common/errors.ts';
import { Bank, type Initialiser } from './bank.ts';
import { add, mul, sub } from './ops.ts';
import type { NamedArrays } from './safetensors.ts';
import { formatShape, isSameShape, type Tensor } from './tensor.ts';

/** Weights taken from elsewhere. They must fill exactly the part of the model whose names start with `prefix`, or one of several. */
export interface Transfer {
  prefix: string | readonly string[];
  arrays: NamedArrays;
  /** The file they came from, for messages. */
  source: string;
}

/** The weights of one network. Layers declare them by name as they are traced, so several graphs can share them. */
export class Model {
  readonly parameters = new Bank();
  /** Running statistics, and frozen or averaged weights: saved and transferred like parameters, but never optimised. */
  readonly statistics = new Bank();

  /** The root scope of a new graph. */
  trace(mode: 'training' | 'evaluation'): Scope {
    return new Scope(this, mode === 'training', '', new Map());
  }

  /** Gives every weight its first value. Call it once, after tracing every graph. Returns the names transferred. */
  initialise(seedOf: (name: string) => number, transfer?: Transfer): string[] {
    const given = transfer ? this.#checked(transfer) : new Map();
    this.parameters.initialise(seedOf, given);
    this.statistics.initialise(seedOf, given);
    return [...given.keys()];
  }

  async arrays(): Promise<NamedArrays> {
    return new Map([...(await this.parameters.unpack()), ...(await this.statistics.unpack())]);
  }

  // A weight skipped in silence would turn a pre-trained arm into scratch without anyone noticing.
  #checked({ prefix, arrays, source }: Transfer): NamedArrays {
    const isTaken = (name: string): boolean => [prefix].flat().some((start) => name.startsWith(start));
    const given = new Map([...arrays].filter(([name]) => isTaken(name)));
    const wanted = [...this.parameters.entries, ...this.statistics.entries].filter(({ name }) => isTaken(name));
    const faults = wanted.flatMap(({ name, shape }) => {
      const array = given.get(name);
      if (!array) return `${name} is missing`;
      if (!isSameShape(array.shape, shape)) return `${name} is ${formatShape(array.shape)}, not ${formatShape(shape)}`;
      return array.values.every(Number.isFinite) ? [] : `${name} is not finite`;
    });
    for (const name of given.keys()) {
      if (!wanted.some((entry) => entry.name === name)) faults.push(`${name} has no place in the model`);
    }
    if (faults.length === 0) return given;
    const rest = faults.length > 3 ? `; and ${faults.length - 3} more` : '';
    throw new UserError(
      `The weights in ${source} do not fit: ${faults.slice(0, 3).join('; ')}${rest}.`,
      'Use a checkpoint that was trained with the same encoder settings.',
    );
  }
}

/** How a weight comes to be, given its full name. */
type Declare = (name: string, shape: readonly number[], initialiser: Initialiser) => Tensor;

/** A place in a model's tree of names, within one graph. */
export class Scope {
  constructor(
    readonly model: Model,
    readonly isTraining: boolean,
    readonly path: string,
    /** The statistics that this graph has read, and what each becomes after a training step. */
    readonly updates: Map<Tensor, Tensor>,
    private readonly declare: Declare = (...entry) => model.parameters.declare(...entry),
  ) {}

  at(name: string | number): Scope {
    return new Scope(this.model, this.isTraining, `${this.path}${name}.`, this.updates, this.declare);
  }

  /** The same place, but its weights are never trained. Running statistics still move. */
  frozen(): Scope {
    const { model } = this;
    return new Scope(model, this.isTraining, this.path, this.updates, (...entry) => model.statistics.declare(...entry));
  }

  /** A copy of this place under `name`. Its weights start as the originals do, and follow their moving average. */
  averaged(name: string, momentum: number): Scope {
    const path = `${this.path}${name}.`;
    return new Scope(this.model, this.isTraining, path, this.updates, (own, shape, initialiser) => {
      const original = this.path + own.slice(path.length);
      const copy = this.model.statistics.declare(own, shape, initialiser, original);
      this.updates.set(copy, add(copy, mul(sub(this.declare(original, shape, initialiser), copy), 1 - momentum)));
      return copy;
    });
  }

  parameter(name: string, shape: readonly number[], initialiser: Initialiser): Tensor {
    return this.declare(this.path + name, shape, initialiser);
  }

  /** A layer applied several times in one graph sees different inputs each time, so each use has its own statistic. */
  statistic(name: string, shape: readonly number[], start: number): Tensor {
    for (let use = 0; ; use++) {
      const tensor = this.model.statistics.declare(`${this.path}${name}${use ? `.${use}` : ''}`, shape, () => start);
      if (this.updates.has(tensor)) continue;
      this.updates.set(tensor, tensor);
      return tensor;
    }
  }
}
