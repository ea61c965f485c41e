/** A set of grid cells at one bit each, which numbers its members in rising order without sorting them. */
export class CellSet {
  /** The members, rising. */
  readonly cells: Int32Array;
  readonly #words: Int32Array;
  readonly #before: Int32Array;

  /** `members` may repeat; negative ones are passed over. */
  constructor(members: Int32Array, cellCount: number) {
    this.#words = bitsOf(members, cellCount);
    this.#before = countsBefore(this.#words);
    this.cells = membersOf(this.#words, this.#before[this.#words.length]);
  }

  /** Writes over each of `members` its rank. Negative ones stay. */
  replaceByRanks(members: Int32Array): void {
    for (let i = 0; i < members.length; i++) if (members[i] >= 0) members[i] = this.rank(members[i]);
  }

  /** A member's position in `cells`. */
  rank(cell: number): number {
    return this.#before[cell >>> 5] + bitCount(this.#words[cell >>> 5] & ~(-1 << (cell & 31)));
  }
}

function bitsOf(members: Int32Array, cellCount: number): Int32Array {
  const words = new Int32Array(Math.ceil(cellCount / 32));
  for (let i = 0; i < members.length; i++) if (members[i] >= 0) words[members[i] >>> 5] |= 1 << (members[i] & 31);
  return words;
}

function countsBefore(words: Int32Array): Int32Array {
  const before = new Int32Array(words.length + 1);
  for (let word = 0; word < words.length; word++) before[word + 1] = before[word] + bitCount(words[word]);
  return before;
}

function membersOf(words: Int32Array, size: number): Int32Array {
  const cells = new Int32Array(size);
  for (let word = 0, rank = 0; rank < size; word++)
    for (let bits = words[word]; bits !== 0; bits &= bits - 1)
      cells[rank++] = word * 32 + 31 - Math.clz32(bits & -bits);
  return cells;
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
