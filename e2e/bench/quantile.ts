/** The least of the values that is no less than this share of them. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN

export const median = (values: readonly number[]): number => quantile(values, 0.5)
