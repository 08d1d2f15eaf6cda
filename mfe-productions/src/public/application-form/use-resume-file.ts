import type { FileField } from '@filmhold/ui/file-field.tsx';
import { Refusal } from '@filmhold/web-kit/api-error.ts';
import { dropUnusedFiles, keepFile, readKeptFile } from '@filmhold/web-kit/draft-files.ts';
import { randomId } from '@filmhold/web-kit/random-id.ts';
import { sizeProblem, type Upload } from '@filmhold/web-kit/use-upload.ts';
import { type ComponentProps, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useController, type UseFormReturn } from 'react-hook-form';
import type { ApplicationValues } from './form-values.ts';
import type { InitialValues } from './initial-values.ts';

const CANNOT_WAIT = 'Din browser kan ikke gemme filen. Vælg den igen, når du er logget ind.';
const LOST = 'Browseren har ikke gemt filen. Vælg den igen, eller fjern den.';

interface ResumeFile {
  field: Omit<ComponentProps<typeof FileField>, 'label'>;
  /** Waits for the URL of the CV to send, if any. It rejects if a chosen file is lost or refused, which stops the form. */
  url: () => Promise<string | null | undefined>;
}

/**
 * Keeps a chosen CV with the draft, for a visitor and a member alike. A member's form passes `upload`, and the file is
 * then uploaded as soon as it is in the form, whether it was just chosen or came with a draft.
 */
export function useResumeFile<Output>(
  { control, clearErrors, getValues }: UseFormReturn<ApplicationValues, unknown, Output>,
  upload?: Upload,
  initial?: InitialValues,
): ResumeFile {
  const { field: resume, fieldState } = useController({ control, name: 'resume' });
  const { field: waiting } = useController({ control, name: 'waitingFile' });
  const id = waiting.value?.id;
  const [problem, setProblem] = useState<{ id: string; text: string }>();
  const lastChosen = useRef<{ id: string; file: File }>(undefined);
  const uploadStarted = useRef<Promise<void>>(undefined);

  const takeFile = useEffectEvent((fileId: string, file: File | undefined) => {
    if (fileId !== id) return;
    if (file) upload?.start(file, () => undefined);
    else setProblem({ id, text: LOST });
  });
  const clearUpload = useEffectEvent(() => upload?.clear());
  useEffect(() => {
    clearUpload();
    void dropUnusedFiles();
    if (!id) return;
    const found = id === lastChosen.current?.id ? Promise.resolve(lastChosen.current.file) : readKeptFile(id);
    uploadStarted.current = found.catch(() => undefined).then((file) => takeFile(id, file));
  }, [id]);
  useEffect(() => () => void dropUnusedFiles(), []);

  function onChoose(file: File): void {
    const chosen = { id: randomId(), name: file.name };
    lastChosen.current = { id: chosen.id, file };
    clearErrors('resume');
    waiting.onChange(chosen);
    // A member's file is uploaded from memory, and the upload reports its own problems.
    const report = (text: string): void => setProblem(upload ? undefined : { id: chosen.id, text });
    const tooLarge = sizeProblem('resume', file);
    if (tooLarge) report(tooLarge);
    else keepFile(chosen.id, file).catch(() => report(CANNOT_WAIT));
  }

  function onRemove(): void {
    clearErrors('resume');
    if (id) waiting.onChange(null);
    else resume.onChange('');
  }

  async function url(): Promise<string | null | undefined> {
    await uploadStarted.current;
    const uploaded = await upload?.finished();
    if (uploaded || !getValues('waitingFile')) return uploaded ?? getValues('resume');
    throw new Refusal(400, { fields: { resume: LOST } });
  }

  const storedName = (resume.value === initial?.resume && initial?.resumeFile?.name) || 'Dit uploadede CV';
  const fileName = waiting.value?.name ?? (resume.value ? storedName : undefined);
  const error = problem && problem.id === id ? problem.text : (upload?.error ?? fieldState.error?.message);
  return { field: { ref: resume.ref, fileName, progress: upload?.progress, error, onChoose, onRemove }, url };
}
