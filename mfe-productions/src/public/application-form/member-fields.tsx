import { dropKeptFiles, readKeptFile } from '@filmhold/web-kit/draft-files.ts';
import { uploadFieldProps } from '@filmhold/web-kit/upload-field-props.ts';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { ResumeAndContact } from './application-fields.tsx';
import type { ApplicationValues } from './form-values.ts';
import type { InitialValues } from './initial-values.ts';

/**
 * Shows the CV, link and contact info. A file chosen before the login is uploaded now, and kept until that succeeds.
 */
export function MemberFields({ upload, initial }: { upload: Upload; initial: InitialValues }): ReactNode {
  const { setValue } = useFormContext<ApplicationValues>();
  const controller = useController<Record<string, string>>({ name: 'resume' });
  const waiting = useWatch<ApplicationValues, 'waitingFile'>({ name: 'waitingFile' });
  const [lostId, setLostId] = useState<string>();
  const { value, onChange } = controller.field;
  const storedName = value && ((value === initial.resume && initial.resumeFile?.name) || 'Dit uploadede CV');
  const file = uploadFieldProps(upload, controller, waiting?.name ?? (storedName || undefined));

  function stopWaiting(): void {
    if (!waiting) return;
    setValue('waitingFile', null);
    void dropKeptFiles(waiting.id);
  }

  const uploadKept = useEffectEvent((id: string, kept: File | undefined) => {
    if (id !== waiting?.id) return;
    if (!kept) return setLostId(id);
    upload.start(kept, (url) => {
      onChange(url);
      stopWaiting();
    });
  });
  const waitingId = waiting?.id;
  useEffect(() => {
    if (waitingId)
      void readKeptFile(waitingId)
        .catch(() => undefined)
        .then((kept) => uploadKept(waitingId, kept));
  }, [waitingId]);

  return (
    <ResumeAndContact
      file={{
        ...file,
        error:
          waiting && waiting.id === lostId
            ? 'Browseren har ikke gemt filen. Vælg den igen, eller fjern den.'
            : file.error,
        onChoose(chosen) {
          stopWaiting();
          file.onChoose(chosen);
        },
        onRemove() {
          stopWaiting();
          file.onRemove();
        },
      }}
    />
  );
}
