import { FileField } from '@filmhold/ui/file-field.tsx';
import { uploadFieldProps } from '@filmhold/web-kit/upload-field-props.ts';
import type { Upload } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useController } from 'react-hook-form';
import { Picture } from '../../components/pictures/picture.tsx';

/** The preview is the uploaded picture, so it is upright, and shows for formats that the browser cannot read. */
export function PictureField({ upload, initialFile }: { upload: Upload; initialFile?: File }): ReactNode {
  const controller = useController<Record<string, string>>({ name: 'img' });
  const img = controller.field.value;
  const choose = useEffectEvent((file: File) => upload.start(file, controller.field.onChange));
  useEffect(() => {
    if (initialFile) choose(initialFile);
  }, [initialFile]);
  return (
    <FileField
      label="Billede"
      optional
      hint="Et still, et moodboard eller en plakat, højst 25 MB. Ellers laver vi et titelkort til dig."
      accept="image/*,.heic,.heif"
      preview={
        img && <Picture title="" img={img} alt="Forhåndsvisning" sizes="(min-width: 46rem) 42rem, 92vw" uncropped />
      }
      {...uploadFieldProps(upload, controller, img ? 'Dit billede' : undefined)}
    />
  );
}
