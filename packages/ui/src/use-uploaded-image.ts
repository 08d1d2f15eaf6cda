import { fileIdIn } from '@filmhold/contracts/upload/files';
import { type ComponentProps, useState } from 'react';

/** Gives the id of an uploaded picture, unless it has failed to load, and the props by which its `img` finds that out. */
export function useUploadedImage(
  url: string | null | undefined,
  onLoad?: (image: HTMLImageElement) => void,
): [id: string | undefined, props: ComponentProps<'img'>] {
  const [brokenId, setBrokenId] = useState<string>();
  const id = fileIdIn(url ?? '', 'image');
  const settle = (image: HTMLImageElement): void => (image.naturalWidth > 0 ? onLoad?.(image) : setBrokenId(id));
  return [
    id === brokenId ? undefined : id,
    {
      // A picture in the server's HTML may have loaded or failed before anything listened.
      ref(image) {
        if (image?.complete && image.currentSrc) settle(image);
      },
      onLoad: ({ currentTarget }) => onLoad?.(currentTarget),
      onError: () => setBrokenId(id),
    },
  ];
}
