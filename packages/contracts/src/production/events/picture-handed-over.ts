import * as z from 'zod';
import type { EventDefinitions } from '../../common/event.ts';
import { id } from '../../common/fields.ts';

export const pictureHandedOverEvent = {
  'picture.handed-over': {
    summary: "An external posting was taken over, so its picture is no longer the admin's",
    consumers: ['upload'],
    data: z.object({
      imageId: id,
      ownerId: id.describe("The posting's new owner, or the posting itself if the picture is also shown elsewhere"),
    }),
  },
} as const satisfies EventDefinitions;
