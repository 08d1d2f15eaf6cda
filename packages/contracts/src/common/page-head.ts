import * as z from 'zod';
import { success } from './call.ts';

/** The shell writes the head into a page's HTML. It is the same for everyone. */
export const pageHead = z
  .object({
    title: z.string().describe("Without the site's name"),
    description: z.string(),
    canonical: z.string(),
    indexable: z.boolean(),
    sharePicture: z.string().describe('The URL of a 1200 by 630 picture'),
    mainImageId: z.string().optional().describe('The uploaded picture on the first screen'),
    feed: z.string().optional().describe('The URL of an RSS feed'),
    structuredData: z.record(z.string(), z.unknown()).optional().describe('JSON-LD'),
    firstData: z.record(z.string(), z.unknown()).describe("A visitor's replies to the page's first calls, by URL"),
  })
  .meta({ id: 'PageHead' });
export type PageHead = z.infer<typeof pageHead>;

export const pageReply = success({ page: pageHead.nullable().describe('Null when there is no such page') });
