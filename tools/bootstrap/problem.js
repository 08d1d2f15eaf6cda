// @ts-check

/** A failure that the person at the terminal can put right. It is printed without a stack trace. */
export class Problem extends Error {}

/** @param {string} text */
export function lastLines(text, count = 20) {
  return text.trimEnd().split('\n').slice(-count).join('\n');
}
