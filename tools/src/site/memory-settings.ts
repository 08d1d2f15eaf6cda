/** Makes a process give memory back after a busy spell. `npm run docs` copies it to the images' Dockerfile. */
export const memorySettings = {
  // V8 would grow its young generation to several times what is alive in it.
  NODE_OPTIONS: '--max-semi-space-size=4',
  // glibc would keep what each thread has freed, and raise the size from which a block goes back to the system.
  GLIBC_TUNABLES: 'glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=131072',
};
