import { callUrl } from '@filmhold/contracts/common/call-address';
import { readAnswer } from '@filmhold/web-kit/api-error.ts';

const KEEP_FILE_MS = 60_000;

/** Fetches the whole ZIP before it is saved. A plain link would show a refusal as JSON, or save half a file. */
export async function saveExport(): Promise<void> {
  // oxlint-disable-next-line no-restricted-globals -- This only reads a file.
  const response = await fetch(callUrl('GET /api/account/export'));
  if (!response.ok) return readAnswer(response.status, await response.text());
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = 'filmhold-mine-data.zip';
  link.click();
  // Safari reads the file only once its question about the download is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
