import { fileTypeFromBuffer } from 'file-type';
import { wrongKind } from '../receiving/refusals.ts';
import { resumeTypeOf } from '../resumes/resume-type.ts';

/** A TIFF or a GIF is not among them, because it may hold several pages and only the first would be kept. */
const TAKEN_AS_DETECTED = new Set(['xlsx', 'xlsm', 'ods', 'heic', 'webp']);
const EXCEL_STREAM = Buffer.from('Workbook', 'utf16le');

/** These spreadsheets look like documents from within. A phone picks its app by the type, so the name must decide. */
const LOOKALIKES = [
  { detected: 'text/plain', name: /\.csv$/i, type: 'text/csv' },
  { detected: 'application/vnd.apple.pages', name: /\.numbers$/i, type: 'application/vnd.apple.numbers' },
];

/** Detects the media type of a CV's kinds, a spreadsheet or a phone's photo. Refuses any other file. */
export async function noticeFileTypeOf(bytes: Buffer, name: string): Promise<string> {
  const asResume = await resumeTypeOf(bytes);
  if (asResume) return LOOKALIKES.find((each) => each.detected === asResume && each.name.test(name))?.type ?? asResume;

  const { ext = '', mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (TAKEN_AS_DETECTED.has(ext)) return mime;
  if (ext === 'cfb' && bytes.includes(EXCEL_STREAM)) return 'application/vnd.ms-excel';
  throw wrongKind('noticeFile');
}
