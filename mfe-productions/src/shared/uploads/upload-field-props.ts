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
    onChoose(file) {
      field.onChange('');
      upload.start(file, field.onChange);
    },
    onRemove() {
      upload.clear();
      field.onChange('');
    },
  };
}
