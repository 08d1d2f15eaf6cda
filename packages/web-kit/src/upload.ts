import type { CallName, CallOf, Reply } from '@filmhold/contracts/calls';
import { callUrl } from '@filmhold/contracts/common/call-address';
import { readAnswer } from './api-error.ts';
import { type Attempt, type AttemptStore, sendWrite } from './send-write.ts';
import { waitOutOverload } from './wait-out-overload.ts';

type UploadName = { [Name in CallName]: CallOf<Name> extends { upload: string } ? Name : never }[CallName];

const fieldNames: { [Name in UploadName]: CallOf<Name>['upload'] } = {
  'POST /api/uploadadimage': 'my_file',
  'POST /api/uploadresume': 'resume',
  'POST /api/uploadnoticefile': 'file',
};

// A chosen file keeps its key for good, so a retried form gets the same URL back and repeats its own write exactly.
const attemptsByFile = new WeakMap<File, Attempt | undefined>();

/** Sends a file, reporting progress from 0 to 1. Rejects as `call` does. */
export async function upload<Name extends UploadName>(
  name: Name,
  file: File,
  onProgress?: (fraction: number) => void,
): Promise<Reply<Name>> {
  const attempts: AttemptStore = {
    read: () => attemptsByFile.get(file),
    write: (attempt) => attemptsByFile.set(file, attempt),
  };
  const form = new FormData();
  form.set(fieldNames[name], file);

  // `fetch` cannot report the progress of a request body.
  async function sendOnce(key: string): Promise<Reply<Name>> {
    const request = new XMLHttpRequest();
    await new Promise((resolve, reject) => {
      request.open('POST', callUrl(name));
      request.setRequestHeader('Idempotency-Key', key);
      request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0);
      request.onload = resolve;
      request.onerror = request.onabort = () => reject(new Error('Forbindelsen blev afbrudt.'));
      request.send(form);
    });
    return readAnswer<Reply<Name>>(request.status, request.responseText);
  }

  return sendWrite(attempts, name, (key) => waitOutOverload(() => sendOnce(key)));
}
