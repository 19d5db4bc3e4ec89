const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/**
 * Parses an answer. A script's integers have 64 bits, and JSON.parse would round those past 2^53, so such a number
 * comes out as a string of its exact digits.
 * @param {string} text
 * @returns {any}
 */
export function parseExactly(text) {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  const tooLarge = (/** @type {string} */ token) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (tooLarge(token) ? `"${token}"` : token)));
}
