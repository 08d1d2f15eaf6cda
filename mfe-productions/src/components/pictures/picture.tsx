import { fileIdIn, imageSrcSet, imageWidths } from '@filmhold/contracts/upload/files';
import { classNames } from '@filmhold/ui/class-names.ts';
import { type ReactNode, useState } from 'react';
import styles from './picture.module.css';
import { TitleCard } from './title-card.tsx';

interface Props {
  title: string;
  img: string | null | undefined;
  sizes: string;
  /** Set this for a picture that is visible without scrolling. */
  eager?: boolean;
  /** Shows all of a poster or a portrait, rather than filling the frame. */
  uncropped?: boolean;
  alt?: string;
  className?: string;
}

/** A picture close to the film ratio loses little by filling the frame, while thin bars would look like a fault. */
function isNearFilmRatio({ naturalWidth, naturalHeight }: HTMLImageElement): boolean {
  const ratio = naturalWidth / naturalHeight;
  return ratio > 1.6 && ratio < 2.1;
}

/** A production's picture in the film ratio, or its title card if it has none that loads. */
export function Picture({ title, img, sizes, eager, uncropped, alt = '', className }: Props): ReactNode {
  const [brokenId, setBrokenId] = useState<string>();
  const [nearFilmRatio, setNearFilmRatio] = useState(true);
  const id = fileIdIn(img ?? '', 'image');
  return (
    <div className={classNames(styles.frame, uncropped && !nearFilmRatio && styles.uncropped, className)}>
      {id && id !== brokenId ? (
        <img
          alt={alt}
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          sizes={sizes}
          srcSet={imageSrcSet(id)}
          src={`/api/images/${id}?w=${imageWidths[1]}`}
          onLoad={({ currentTarget }) => setNearFilmRatio(isNearFilmRatio(currentTarget))}
          onError={() => setBrokenId(id)}
        />
      ) : (
        <TitleCard title={title} />
      )}
    </div>
  );
}
