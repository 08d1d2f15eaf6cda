import type { Plugin } from 'vite';

/** Switches that the bundler cannot see through. The package resolves to its development build, and only its framework mode prefetches. */
const SWITCHED_OFF = {
  'ENABLE_DEV_WARNINGS = true': 'ENABLE_DEV_WARNINGS = false',
  'return shouldPrefetch && !isAbsolute ?': 'return false ?',
};

/** Leaves out 1.8 kB of React Router that never runs here. After an upgrade that moves a switch, the build fails. */
export function trimRouter(): Plugin {
  const unseen = new Set(Object.keys(SWITCHED_OFF));
  return {
    name: 'filmhold:trim-router',
    apply: 'build',
    transform: {
      filter: { id: /node_modules\/react-router\/dist\// },
      handler(source) {
        let code = source;
        for (const [on, off] of Object.entries(SWITCHED_OFF)) {
          if (code.includes(on)) unseen.delete(on);
          code = code.replace(on, off);
        }
        return code;
      },
    },
    buildEnd(error) {
      if (!error && unseen.size > 0) this.error(`React Router no longer has: ${[...unseen].join(', ')}`);
    },
  };
}
