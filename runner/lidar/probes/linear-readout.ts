/** Ridge regression and the scores of a probe. In closed form, so that no optimiser's settings stand in the result. */
import { descending, least, mean, range, rank, sum } from 'd3-array';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

/** Per sample, for features of unit variance. */
const PENALTIES = range(-5, 3.5, 0.5).map((power) => 10 ** power);

/** From targets for the rows of `fit` to predictions for those of `test`. Generalised cross-validation picks the penalty. */
export function ridge(fit: Matrix, test: Matrix): (targets: Matrix) => Matrix {
  const centre = fit.mean('column');
  const scale = fit.standardDeviation('column').map((sd) => (sd > 1e-6 ? sd : Number.POSITIVE_INFINITY));
  const standardised = (x: Matrix): Matrix => x.clone().subRowVector(centre).divRowVector(scale);
  const x = standardised(fit);
  const { values, vectors } = spectrum(x);
  const [rotated, unseen] = [x.mmul(vectors).transpose(), standardised(test).mmul(vectors)];
  const n = fit.rows;

  return (targets) => {
    const offset = targets.mean('column');
    const y = targets.clone().subRowVector(offset);
    const along = rotated.mmul(y);
    const energies = along.to2DArray().map((row) => sum(row, (value) => value ** 2));
    const total = y.norm() ** 2;
    const penalty = least(PENALTIES, (each) => {
      const explained = sum(values, (value, i) => (energies[i] * (value + 2 * n * each)) / (value + n * each) ** 2);
      const freedom = n - 1 - sum(values, (value) => value / (value + n * each));
      return freedom > 1 ? (total - explained) / freedom ** 2 : Number.POSITIVE_INFINITY;
    }) as number;
    return unseen.mmul(along.divColumnVector(values.map((value) => value + n * penalty))).addRowVector(offset);
  };
}

/** In percent, averaged over the columns that hold both ones and zeros. Chance is 50. */
export function meanAuc(truth: Matrix, predicted: Matrix): number | undefined {
  return mean(range(truth.columns), (column) => {
    const [labels, scores] = [truth.getColumn(column), predicted.getColumn(column)];
    const [positives, n] = [sum(labels), labels.length];
    if (positives === 0 || positives === n) return undefined;
    // Equal scores share the middle of their ranks.
    const [below, above] = [rank(scores), rank(scores, descending)];
    const ranks = sum(labels, (label, i) => (label * (below[i] + n - 1 - above[i])) / 2);
    return (100 * (ranks - (positives * (positives - 1)) / 2)) / (positives * (n - positives));
  });
}

/** In percent, over all columns together. The truth's own mean would score 0. */
export function rSquared(truth: Matrix, predicted: Matrix): number | undefined {
  const spread = truth.clone().center('column').norm();
  return spread > 1e-6 ? 100 * (1 - (Matrix.sub(truth, predicted).norm() / spread) ** 2) : undefined;
}

/** Roy and Vetterli's: the exponential of the entropy of the singular values, here of the centred rows. */
export function effectiveRank(features: Matrix): number {
  const singular = spectrum(features.clone().center('column')).values.map(Math.sqrt);
  const total = sum(singular);
  return total > 0
    ? Math.exp(-sum(singular, (value) => (value > 0 ? (value / total) * Math.log(value / total) : 0)))
    : 0;
}

/** Of xᵀx. */
function spectrum(x: Matrix): { values: number[]; vectors: Matrix } {
  const solved = new EigenvalueDecomposition(x.transpose().mmul(x), { assumeSymmetric: true });
  return { values: solved.realEigenvalues.map((value) => Math.max(0, value)), vectors: solved.eigenvectorMatrix };
}
