import { FileField } from '@filmhold/ui/file-field.tsx';
import { Portrait } from '@filmhold/ui/portrait.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { CropDialog } from './crop-dialog.tsx';
import styles from './profile-form.module.css';
import type { ProfileValues } from './profile-values.ts';

export function PortraitField(): ReactNode {
  const { field, fieldState } = useController<ProfileValues, 'img'>({ name: 'img' });
  const { user } = useCurrentUser();
  const [file, setFile] = useState<File>();
  const name = user ? `${user.fname} ${user.lname}` : '';
  return (
    <>
      <FileField
        ref={field.ref}
        label="Portræt"
        optional
        hint="Du vælger selv udsnittet. Uden et billede laver vi et kort til dig."
        accept="image/*,.heic,.heif"
        preview={field.value && <Portrait name={name} img={field.value} sizes="8rem" className={styles.preview} />}
        fileName={field.value && 'Dit portræt'}
        error={fieldState.error?.message}
        onChoose={setFile}
        onRemove={() => field.onChange('')}
      />
      {file && <CropDialog file={file} onCropped={field.onChange} onClose={() => setFile(undefined)} />}
    </>
  );
}
