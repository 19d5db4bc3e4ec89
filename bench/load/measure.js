/** Durations in milliseconds. */
export class Timings {
  /** @type {number[]} */
  values = [];

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  async time(work) {
    const began = performance.now();
    const result = await work();
    this.values.push(performance.now() - began);
    return result;
  }

  /** @param {number} percent */
  percentile(percent) {
    return Float64Array.from(this.values).sort()[Math.ceil((this.values.length * percent) / 100) - 1] ?? NaN;
  }

  mean() {
    return this.values.reduce((sum, value) => sum + value, 0) / this.values.length;
  }
}

/**
 * Has each client repeat its work until the time is up. Gives how many timings a second they took, and those.
 * @template C
 * @param {C[]} clients
 * @param {number} seconds
 * @param {(client: C, timings: Timings) => Promise<unknown>} work
 */
export async function repeatFor(clients, seconds, work) {
  const timings = new Timings();
  const began = performance.now();
  await Promise.all(
    clients.map(async (client) => {
      while (performance.now() - began < seconds * 1000) await work(client, timings);
    }),
  );
  return { timings, perSecond: (timings.values.length * 1000) / (performance.now() - began) };
}

/**
 * Shares `count` pieces of work among the clients, and gives their results.
 * @template C, T
 * @param {C[]} clients
 * @param {number} count
 * @param {(client: C, index: number) => Promise<T>} work
 */
export async function shareOut(clients, count, work) {
  /** @type {T[]} */
  const results = [];
  let next = 0;
  await Promise.all(
    clients.map(async (client) => {
      for (let index = next++; index < count; index = next++) results[index] = await work(client, index);
    }),
  );
  return results;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => Promise<T>} make
 */
export function many(count, make) {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

/** @param {number[]} values */
export function median(values) {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * A quick run shrinks every size and time, to show only that the benchmarks work.
 * @param {boolean} quick
 * @returns {(full: number) => number}
 */
export function sizer(quick) {
  return (full) => (quick ? Math.ceil(full / 200) : full);
}
