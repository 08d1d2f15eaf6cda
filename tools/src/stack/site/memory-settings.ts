/** These make a process give memory back after a busy spell. `npm run docs` copies them to the images' Dockerfile. */
export const memorySettings = {
  // By default V8 grows its young generation to several times the live data.
  NODE_OPTIONS: '--max-semi-space-size=4',
  // By default glibc keeps freed memory in an arena for each thread, and keeps raising its mmap threshold.
  GLIBC_TUNABLES: 'glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=131072',
};
