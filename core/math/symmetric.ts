/** Solving linear equations whose matrix is symmetric and positive definite, as that of a regression is. */
export type Matrix = Float64Array[];

export function zeroMatrix(size: number): Matrix {
  return Array.from({ length: size }, () => new Float64Array(size));
}

/** Factors the matrix once, by Cholesky's method, and returns what solves it for any right-hand side. */
export function solverFor(matrix: Matrix): (right: ArrayLike<number>) => Float64Array {
  const size = matrix.length;
  const lower = zeroMatrix(size);
  for (let row = 0; row < size; row++)
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row][column];
      for (let i = 0; i < column; i++) rest -= lower[row][i] * lower[column][i];
      lower[row][column] = row === column ? Math.sqrt(rest) : rest / lower[column][column];
    }
  return (right) => {
    const x = Float64Array.from(right);
    for (let row = 0; row < size; row++) {
      for (let i = 0; i < row; i++) x[row] -= lower[row][i] * x[i];
      x[row] /= lower[row][row];
    }
    for (let row = size - 1; row >= 0; row--) {
      x[row] /= lower[row][row];
      for (let i = 0; i < row; i++) x[i] -= lower[row][i] * x[row];
    }
    return x;
  };
}
