export const dataBenchmarks = {};
