import type { Day } from '@filmhold/contracts/common/days';
import type { SheetRow } from '@filmhold/contracts/production/calls/crew-sheet';
import { memberBody } from '@filmhold/contracts/production/inputs/crew';
import { dayList } from '@filmhold/contracts/production/inputs/terms';
import { isRefusal, Refusal } from '@filmhold/web-kit/api-error.ts';
import * as z from 'zod';
import { CHOOSE_DAYS } from '../terms/suggested-terms.ts';
import { type PayValues, payValuesOf } from '../terms/terms-values.ts';

export interface RowValues {
  /** The row as it was read, before any correction. */
  read: SheetRow;
  chosen: boolean;
  name: string;
  role: string;
  email: string;
  phone: string;
  pay: PayValues;
}

export interface SheetValues {
  text: string;
  /** The text that the members were read from. They are out of date while it differs from `text`. */
  readText: string;
  members: RowValues[];
  /** Where the shoot is only a range, these are chosen for everyone whose position has no days of its own. */
  days: Day[] | null;
}

export const emptySheet: SheetValues = { text: '', readText: '', members: [], days: null };

const row = z.discriminatedUnion('chosen', [
  z.object({ chosen: z.literal(false) }),
  memberBody.pick({ name: true, role: true, email: true, phone: true, pay: true }).extend({ chosen: z.literal(true) }),
]);

export const sheetSchema = z
  .object({ text: z.string(), readText: z.string(), members: z.array(row), days: dayList.nullable() })
  .superRefine(({ text, readText, members }, context) => {
    const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['text'], message });
    if (!text.trim()) refuse('Indsæt cellerne fra dit regneark.');
    else if (text !== readText) refuse('Listen er ikke læst endnu.');
    else if (!members.some(({ chosen }) => chosen)) refuse('Sæt kryds ved mindst én person herunder.');
  });

export const rangeSheetSchema = sheetSchema.refine(({ days, members }) => days?.length || members.length === 0, {
  path: ['days'],
  message: CHOOSE_DAYS,
});

export type ChosenRows = z.output<typeof sheetSchema>['members'];

/**
 * A row with a problem starts unticked, so that nothing uncertain is added unseen. A row that reads as it did before the
 * text was changed keeps its corrections.
 */
export function rowValuesOf(read: SheetRow, earlier: RowValues[]): RowValues {
  const same = earlier.find((each) => JSON.stringify(each.read) === JSON.stringify(read));
  if (same) return structuredClone(same);
  return {
    read,
    chosen: read.problems.length === 0,
    name: read.name ?? '',
    role: read.role ?? '',
    email: read.email ?? '',
    phone: read.phone ?? '',
    pay: payValuesOf(read.pay),
  };
}

/** The service numbers only the members that were sent, and the form numbers every row. */
export function withRowNumbers(error: unknown, rows: ChosenRows): unknown {
  if (!isRefusal(error)) return error;
  const sent = rows.flatMap(({ chosen }, at) => (chosen ? at : []));
  const fields = Object.entries(error.fields).map(([path, message]) => [
    path.replace(/^members\.(\d+)/, (_path, at) => `members.${sent[Number(at)]}`),
    message,
  ]);
  return new Refusal(error.status, { message: error.message, code: error.code, fields: Object.fromEntries(fields) });
}
