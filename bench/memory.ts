export const memoryBenchmarks = {};
