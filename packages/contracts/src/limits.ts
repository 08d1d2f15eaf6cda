// Modules rather than objects, so that a build holds only the limits that it uses.
export * as maxBytes from './limits/max-bytes.ts';
export * as maxCount from './limits/max-count.ts';
export * as maxLength from './limits/max-length.ts';
export * as pageSize from './limits/page-size.ts';

export const maxImagePixels = 110_000_000;
