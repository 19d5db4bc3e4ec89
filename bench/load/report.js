/** @typedef {{atLeast: number} | {atMost: number}} Target */

const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/**
 * Prints a figure, and how it stands to its target.
 * @param {string} name
 * @param {number} value
 * @param {Target} [target]
 */
export function report(name, value, target) {
  if (!Number.isFinite(value)) throw new Error(`No figure for: ${name}`);
  console.log(`  ${name.padEnd(62)}${numbers.format(value).padStart(10)}${target ? verdict(value, target) : ""}`);
}

/**
 * Prints each round's figures, which show the noise.
 * @param {Record<string, number[]>} rows
 */
export function reportRounds(rows) {
  for (const [name, values] of Object.entries(rows)) {
    console.log(`    ${name.padEnd(20)}${values.map((value) => numbers.format(value).padStart(10)).join("")}`);
  }
}

/**
 * @param {number} value
 * @param {Target} target
 */
function verdict(value, target) {
  return "atLeast" in target
    ? `  ${value >= target.atLeast ? "meets" : "MISSES"} at least ${numbers.format(target.atLeast)}`
    : `  ${value <= target.atMost ? "meets" : "MISSES"} at most ${numbers.format(target.atMost)}`;
}
