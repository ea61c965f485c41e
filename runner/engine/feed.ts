import { input, type Shape, type Size, type Tensor } from './tensor.ts';

/** Declares a graph's inputs by saying where each lies in a batch, so that no names have to be kept in step. */
export class Feed<Batch> {
  readonly #select: (root: unknown) => Batch;

  constructor(select = (root: unknown): Batch => root as Batch) {
    this.#select = select;
  }

  /** The feed of one part of the batch. */
  at<Part>(read: (batch: Batch) => Part): Feed<Part> {
    return new Feed((root) => read(this.#select(root)));
  }

  size(read: (batch: Batch) => number): Size {
    return { read: (root) => read(this.#select(root)) };
  }

  scalar(read: (batch: Batch) => number): Tensor {
    return this.floats([], (batch) => Float32Array.of(read(batch)));
  }

  floats(shape: Shape, read: (batch: Batch) => Float32Array): Tensor {
    return input('float32', shape, (root) => read(this.#select(root)));
  }

  indices(shape: Shape, read: (batch: Batch) => Int32Array): Tensor {
    return input('int32', shape, (root) => read(this.#select(root)));
  }
}
