// A module rather than an object, so that a new page changes only the builds that link to it.
export * as pages from './page-paths.ts';
