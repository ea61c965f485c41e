import { keyedRandom, type Random } from '../random.ts';
import { concat, reshape, slice } from './ops.ts';
import { download, toResident } from './program.ts';
import type { NamedArrays } from './safetensors.ts';
import { elementCount, formatShape, input, isSameShape, type Resident, type Tensor } from './tensor.ts';

/** Draws one element of a new tensor. */
export type Initialiser = (random: Random) => number;

interface Entry {
  name: string;
  shape: readonly number[];
  offset: number;
  initialiser: Initialiser;
  /** The name that keys its first values. */
  drawnAs: string;
  tensor: Tensor;
}

/**
 * Named tensors stored end to end in one vector. The optimiser is then a dozen operations however many layers there are,
 * and a step hands the device one buffer rather than hundreds.
 */
export class Bank {
  readonly #entries = new Map<string, Entry>();
  #length = 0;
  #values: Resident | undefined;
  readonly #vector = input('float32', [{ read: () => this.#length }], () => this.values);

  get length(): number {
    return this.#length;
  }

  get entries(): readonly Readonly<Entry>[] {
    return [...this.#entries.values()];
  }

  get values(): Resident {
    if (!this.#values) throw new Error('The weights are used before they are initialised.');
    return this.#values;
  }

  set values(next: Resident) {
    this.#values?.dispose();
    this.#values = next;
  }

  /** The tensor of this name, which the first call creates. */
  declare(name: string, shape: readonly number[], initialiser: Initialiser, drawnAs = name): Tensor {
    const known = this.#entries.get(name);
    if (known) {
      if (isSameShape(known.shape, shape)) return known.tensor;
      throw new Error(`${name} is declared as both ${formatShape(known.shape)} and ${formatShape(shape)}.`);
    }
    if (this.#values) throw new Error(`${name} is declared after initialisation; trace every graph first.`);
    const offset = this.#length;
    this.#length += elementCount(shape);
    const tensor = reshape(slice(this.#vector, 0, offset, this.#length), shape);
    this.#entries.set(name, { name, shape, offset, initialiser, drawnAs, tensor });
    return tensor;
  }

  /** One tensor per entry, joined in the bank's own layout. */
  pack(tensors: readonly Tensor[]): Tensor {
    const vectors = this.entries.map(({ shape }, i) => reshape(tensors[i], [elementCount(shape)]));
    return concat(vectors, 0);
  }

  /** Fills each entry from `given`, or else with draws that depend only on its name and its seed. */
  initialise(seedOf: (name: string) => number, given: NamedArrays): void {
    const vector = new Float32Array(this.#length);
    for (const { name, shape, offset, initialiser, drawnAs } of this.entries) {
      const random = keyedRandom(seedOf(drawnAs), 'weights', drawnAs);
      const values = given.get(name)?.values ?? Array.from({ length: elementCount(shape) }, () => initialiser(random));
      vector.set(values, offset);
    }
    this.values = toResident(vector);
  }

  /** Splits a vector in the bank's layout, by default its own values, into named arrays on the host. */
  async unpack(resident: Resident = this.values): Promise<NamedArrays> {
    const vector = await download(resident);
    const arrayOf = ({ shape, offset }: Entry) => ({
      shape,
      values: vector.slice(offset, offset + elementCount(shape)),
    });
    return new Map(this.entries.map((entry) => [entry.name, arrayOf(entry)]));
  }
}
