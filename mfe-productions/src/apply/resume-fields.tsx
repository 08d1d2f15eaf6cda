import { type Application, applyBody } from '@filmhold/contracts/calls/applications';
import { fileIdIn } from '@filmhold/contracts/files';
import { FileField } from '@filmhold/ui/file-field.tsx';
import { FormRow } from '@filmhold/ui/form.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { RESUME_EXTENSIONS, uploadFieldProps } from '@filmhold/web-kit/upload-field-props.ts';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';

/** An application holds a file or a link, so the link field is hidden while there is a file. */
export function ResumeFields({
  upload,
  existing,
}: {
  upload: Upload;
  existing: Pick<Application, 'resume' | 'resumeFile'> | undefined;
}): ReactNode {
  const controller = useController<Record<string, string>>({ name: 'resume' });
  const { field, fieldState } = controller;
  const storedName = (field.value === existing?.resume && existing.resumeFile?.name) || 'Dit uploadede CV';
  const file = uploadFieldProps(upload, controller, fileIdIn(field.value, 'resume') && storedName);
  const linked = !file.fileName;

  function choose(chosen: File): void {
    // A faulty link would stop the form from behind the file.
    if (!applyBody.shape.resume.safeParse(field.value).success) field.onChange('');
    file.onChoose(chosen);
  }

  return (
    <FormRow>
      <FileField
        label="CV som fil"
        optional
        hint="Fx PDF eller Word, højst 20 MB."
        accept={RESUME_EXTENSIONS}
        {...file}
        onChoose={choose}
        {...(linked && { ref: undefined, error: undefined })}
      />
      {linked && (
        <TextField
          label="Eller link til CV/portfolio"
          optional
          inputMode="url"
          autoCapitalize="none"
          placeholder="www.example.org/showreel"
          error={fieldState.error?.message}
          {...field}
        />
      )}
    </FormRow>
  );
}
