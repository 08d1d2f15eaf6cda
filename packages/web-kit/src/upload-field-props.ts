import type { FileField } from '@filmhold/ui/file-field.tsx';
import type { ComponentProps } from 'react';
import type { UseControllerReturn } from 'react-hook-form';
import type { Upload } from './use-upload.ts';

/** Ties a `FileField` to an upload and to the form value that holds its URL. `storedName` names a file from before. */
export function uploadFieldProps(
  upload: Upload,
  { field, fieldState }: UseControllerReturn<Record<string, string>>,
  storedName: string | undefined,
): Omit<ComponentProps<typeof FileField>, 'label'> {
  return {
    ref: field.ref,
    fileName: upload.fileName ?? storedName,
    progress: upload.progress,
    error: upload.error ?? fieldState.error?.message,
    // The earlier file stays in the form until the new one is uploaded, so that a refused file takes nothing with it.
    onChoose: (file) => upload.start(file, field.onChange),
    onRemove() {
      if (upload.error === undefined && upload.progress === undefined) field.onChange('');
      upload.clear();
    },
  };
}

/** The props of an optional `FileField` that takes a CV or another document. */
export const documentField = {
  optional: true,
  hint: 'Fx PDF eller Word, højst 20 MB.',
  accept: '.pdf,.doc,.docx,.odt,.rtf,.pages,.txt,.jpg,.jpeg,.png',
};
