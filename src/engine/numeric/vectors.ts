/** Σ a[i] · b[i] for i in [start, end). */
export function dot(a: Float64Array, b: Float64Array, start = 0, end = a.length): number {
  let sum = 0;
  for (let i = start; i < end; i++) sum += a[i] * b[i];
  return sum;
}

/** Kahan's sum: what each addition rounds away is added up too. */
export function compensatedSum(terms: Iterable<number>): number {
  let total = 0;
  let lost = 0;
  for (const term of terms) {
    lost += term - (total + term - total);
    total += term;
  }
  return total + lost;
}

/** target[i] += factor · source[i], from `start` on. */
export function addMultiple(target: Float64Array, factor: number, source: Float64Array, start = 0): void {
  for (let i = start; i < target.length; i++) target[i] += factor * source[i];
}

export function scale(target: Float64Array, factor: number): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] *= factor;
  return target;
}

export function largestMagnitude(values: ArrayLike<number>): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

/** The Euclidean length, also where the squares would underflow. */
export function lengthOf(vector: Float64Array): number {
  const largest = largestMagnitude(vector);
  return largest && largest * Math.sqrt(vector.reduce((sum, entry) => sum + (entry / largest) ** 2, 0));
}
