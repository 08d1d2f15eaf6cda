import * as maxBytes from '@filmhold/contracts/upload/max-bytes';
import { useRef, useState } from 'react';
import { isRefusal, Refusal } from './api-error.ts';
import { upload } from './upload.ts';

const kinds = {
  image: { call: 'POST /api/uploadadimage', field: 'img', failed: 'Billed-upload fejlede' },
  resume: { call: 'POST /api/uploadresume', field: 'resume', failed: 'CV-upload fejlede' },
  file: { call: 'POST /api/uploadnoticefile', field: 'file', failed: 'Filen kunne ikke uploades' },
} as const;
type UploadKind = keyof typeof kinds;

interface UploadState {
  fileName?: string;
  progress?: number;
  error?: string;
}

export interface Upload extends UploadState {
  start: (file: File, onUploaded: (url: string) => void) => void;
  clear: () => void;
  /** Waits for the chosen file's URL, if a file is chosen. Rejects if it cannot be uploaded, which stops the form. */
  finished: () => Promise<string | undefined>;
}

interface Choice {
  file: File;
  onUploaded: (url: string) => void;
  /** Absent after a failure, so that the next submit tries again. */
  url?: Promise<string>;
}

/** Checked in the browser too, so that the user does not wait through a slow upload only to be refused. */
export function sizeProblem(kind: UploadKind, { size }: File): string | undefined {
  const max = kind === 'image' ? maxBytes.image : maxBytes.resume;
  return size > max ? `Filen er for stor. Den må højst fylde ${max / 2 ** 20} MB.` : undefined;
}

async function send(kind: UploadKind, file: File, onProgress: (fraction: number) => void): Promise<string> {
  const problem = sizeProblem(kind, file);
  if (problem) throw new Error(problem);
  return (await upload(kinds[kind].call, file, onProgress)).secure_url;
}

/** Turns an upload error into an error on the form's file field, which then shows the message and takes the focus. */
function fieldRefusal(kind: UploadKind, error: unknown): Refusal {
  const { failed, field } = kinds[kind];
  const cause = error instanceof Error && !(error instanceof SyntaxError) && error.message;
  const message = `${failed}: ${cause || 'Serverfejl.'}`;
  return new Refusal(isRefusal(error) ? error.status : 400, { message, fields: { [field]: message } });
}

/** Uploads a file as soon as it is chosen, while the rest of the form is filled in. */
export function useUpload(kind: UploadKind): Upload {
  const [state, setState] = useState<UploadState>({});
  const chosen = useRef<Choice>(undefined);

  async function attempt(choice: Choice): Promise<string> {
    const show = (status: UploadState): void => {
      if (chosen.current === choice) setState({ fileName: choice.file.name, ...status });
    };
    show({ progress: 0 });
    try {
      const url = await send(kind, choice.file, (progress) => show({ progress }));
      if (chosen.current === choice) choice.onUploaded(url);
      show({});
      return url;
    } catch (error) {
      const refusal = fieldRefusal(kind, error);
      choice.url = undefined;
      show({ error: refusal.message });
      throw refusal;
    }
  }

  async function finished(): Promise<string | undefined> {
    const choice = chosen.current;
    if (!choice) return undefined;
    const url = (choice.url ??= attempt(choice));
    await Promise.allSettled([url]);
    // The file may have been removed or replaced meanwhile.
    return chosen.current === choice ? url : finished();
  }

  return {
    ...state,
    finished,
    start(file, onUploaded) {
      chosen.current = { file, onUploaded };
      // A failure is shown through the state.
      finished().catch(() => undefined);
    },
    clear() {
      chosen.current = undefined;
      setState({});
    },
  };
}
