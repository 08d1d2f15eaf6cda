import * as z from 'zod';

export const version = z
  .int('Versionen skal være et helt tal.')
  .nullish()
  .describe("The production's version that the caller saw. 409 `stale_version` if it has since changed");
