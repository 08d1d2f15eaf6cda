import * as z from 'zod';
import { type Calls, success } from '../../common/call.ts';
import { sheetBody } from '../inputs/crew-sheet.ts';
import { payReply } from '../replies/terms.ts';

const sheetRow = z.object({
  name: z.string().nullable(),
  role: z.string().nullable(),
  email: z.string().nullable().describe('One that is not valid is given as typed, with a problem'),
  phone: z.string().nullable(),
  pay: payReply,
  problems: z.array(z.string()).describe('Danish messages. A row with none is a valid member for `crew/batch`'),
});
export type SheetRow = z.infer<typeof sheetRow>;

export const crewSheetCalls = {
  'POST /api/production/:id/crew/preview': {
    summary: 'A manager has cells from a spreadsheet read as a crew of at most 200. It stores nothing',
    access: 'user',
    storesNoResult: true,
    body: sheetBody,
    reply: success({ rows: z.array(sheetRow) }),
  },
} as const satisfies Calls;
