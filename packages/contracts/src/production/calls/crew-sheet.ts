import * as z from 'zod';
import { type Calls, success } from '../../common/call.ts';
import { payReply } from '../replies/terms.ts';

const MAX_SHEET_LENGTH = 100_000;
const NO_CELLS = 'Indsæt cellerne fra dit regneark.';
const TOO_LONG = `Du kan højst indsætte ${MAX_SHEET_LENGTH.toLocaleString('da-DK')} tegn. Kopiér færre rækker eller kolonner.`;

/** The text is not trimmed, because a leading tab is an empty cell. */
export const sheetBody = z.object({ text: z.string(NO_CELLS).max(MAX_SHEET_LENGTH, TOO_LONG).regex(/\S/, NO_CELLS) });

/** These problems need no correction. The manager decides whether the person is to be added once more. */
export const repeatProblems = {
  onCrew: 'Navnet eller emailen er allerede på holdet.',
  inSheet: 'Navnet eller emailen står også længere oppe i listen.',
};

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
