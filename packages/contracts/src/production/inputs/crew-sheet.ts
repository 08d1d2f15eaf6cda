import * as z from 'zod';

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
