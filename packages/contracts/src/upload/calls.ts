import * as z from 'zod';
import { type Calls, flag, success } from '../common/call.ts';
import * as maxLength from '../common/max-length.ts';
import { imageWidths } from './files.ts';

const uploaded = success({ secure_url: z.string() });

export const uploadCalls = {
  'POST /api/uploadadimage': {
    summary: 'Upload a picture for a production',
    access: 'user',
    upload: 'my_file',
    reply: uploaded,
  },
  'POST /api/uploadresume': {
    summary: 'Upload a CV',
    access: 'user',
    upload: 'resume',
    reply: uploaded,
  },
  'POST /api/uploadnoticefile': {
    summary: 'Upload a file for a notice to a crew: a CV’s kinds, a spreadsheet or a photo. A picture becomes a JPEG',
    access: 'user',
    upload: 'file',
    reply: uploaded,
  },
  'GET /api/images/:id': {
    summary: 'A picture, at most `w` pixels wide. With `share`, a JPEG cropped to 1200 by 630',
    access: 'anyone',
    query: z.object({
      w: z.enum(imageWidths.map(String), 'Billedet findes ikke i den bredde.').optional(),
      share: flag,
    }),
  },
  'GET /api/resumes/:id': {
    summary:
      'A CV or a notice’s file, for its uploader and those it was sent to. With `preview`, a PDF or picture opens in place',
    access: 'user',
    query: z.object({ preview: flag }),
  },
  'GET /api/guest-files/:id': {
    summary: 'A notice’s file, for a guest with their link’s token. With `preview`, a PDF or picture opens in place',
    access: 'anyone',
    query: z.object({ token: z.string().max(maxLength.name, 'Linket er ugyldigt.').default(''), preview: flag }),
  },
} as const satisfies Calls;
