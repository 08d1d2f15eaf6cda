import { ErrorBanner } from '@filmhold/web-kit/error-banner.tsx';
import 'react-easy-crop/react-easy-crop.css';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button, CancelButton } from '@filmhold/ui/button.tsx';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { Field } from '@filmhold/ui/field.tsx';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import { upload } from '@filmhold/web-kit/upload.ts';
import { useUpload } from '@filmhold/web-kit/use-upload.ts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import styles from './profile-form.module.css';

const PORTRAIT_SIDE = 1200;

async function cut(src: string, { x, y, width, height }: Area): Promise<File> {
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  const side = Math.min(width, PORTRAIT_SIDE);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  // A JPEG would make what is transparent black.
  Object.assign(context ?? {}, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  context?.fillRect(0, 0, side, side);
  context?.drawImage(picture, x, y, width, height, 0, 0, side, side);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.9));
  return new File([blob ?? ''], 'portræt.jpg');
}

interface Props {
  file: File;
  onCropped: (url: string) => void;
  onClose: () => void;
}

/**
 * The file is uploaded first, since the server makes any picture upright and readable. The crop is then an upload of its
 * own, so that the rest of the picture is never on the profile.
 */
export function CropDialog({ file, onCropped, onClose }: Props): ReactNode {
  const original = useUpload('image');
  const [src, setSrc] = useState<string>();
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const send = useEffectEvent(() => original.start(file, (url) => setSrc(new URL(url).pathname)));
  useEffect(() => send(), [file]);

  const save = useMutation({
    networkMode: 'always',
    mutationFn: async (chosen: { src: string; area: Area }) =>
      upload('POST /api/uploadadimage', await cut(chosen.src, chosen.area)),
  });

  function finish({ secure_url: url }: { secure_url: string }): void {
    onCropped(url);
    onClose();
  }

  return (
    <Dialog title="Vælg udsnit" onClose={onClose}>
      {original.progress !== undefined && (
        <progress value={original.progress} aria-label="Uploader" className={styles.zoom} />
      )}
      {src && (
        <>
          <div className={styles.cropper}>
            <Cropper
              image={src}
              aspect={1}
              crop={crop}
              zoom={zoom}
              maxZoom={5}
              onCropChange={setCrop}
              onZoomChange={setZoom}
              onCropAreaChange={(_, pixels) => setArea(pixels)}
              cropperProps={{ role: 'group', 'aria-label': 'Udsnittet. Flyt det med piletasterne' }}
              disableAutomaticStylesInjection
            />
          </div>
          <Field label="Zoom">
            {(control) => (
              <input
                {...control}
                type="range"
                min={1}
                max={5}
                step={0.05}
                value={zoom}
                className={styles.zoom}
                onChange={({ target }) => setZoom(target.valueAsNumber)}
              />
            )}
          </Field>
        </>
      )}
      {original.error && <Banner tone="error">{original.error}</Banner>}
      <ErrorBanner error={save.error} failed="Kunne ikke gemme udsnittet." />
      <Actions>
        {src && area && (
          <Button busy={save.isPending} onClick={() => save.mutate({ src, area }, { onSuccess: finish })}>
            Brug udsnittet
          </Button>
        )}
        {original.error && <Button onClick={() => void original.finished().catch(() => undefined)}>Prøv igen</Button>}
        <CancelButton onClick={onClose} />
      </Actions>
    </Dialog>
  );
}
