// @ts-check

/**
 * Says that `work` has begun and, with its duration, that it is done.
 * @template Result
 * @param {string} title
 * @param {() => Promise<Result>} work
 */
export async function step(title, work) {
  const began = performance.now();
  console.log(`… ${title}`);
  const result = await work();
  console.log(`✓ ${title} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
  return result;
}
