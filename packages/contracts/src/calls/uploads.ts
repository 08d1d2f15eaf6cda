import * as z from 'zod';
import { imageWidths } from '../files.ts';
import { type Calls, flag, success } from './call.ts';

const uploaded = success({ secure_url: z.string() });

export const uploadCalls = {
  'POST /api/uploadadimage': {
    service: 'upload',
    summary: 'Upload a picture for a production',
    access: 'user',
    upload: 'my_file',
    creates: true,
    reply: uploaded,
  },
  'POST /api/uploadresume': {
    service: 'upload',
    summary: 'Upload a CV',
    access: 'user',
    upload: 'resume',
    creates: true,
    reply: uploaded,
  },
  'GET /api/images/:id': {
    service: 'upload',
    summary: 'A picture, at most `w` pixels wide. With `share`, a JPEG cropped to 1200 by 630',
    access: 'anyone',
    query: z.object({
      w: z.enum(imageWidths.map(String), 'Billedet findes ikke i den bredde.').optional(),
      share: flag,
    }),
  },
  'GET /api/resumes/:id': {
    service: 'upload',
    summary: 'A CV, for its uploader and the producers it was sent to. With `preview`, a PDF or picture opens in place',
    access: 'user',
    query: z.object({ preview: flag }),
  },
} as const satisfies Calls;
