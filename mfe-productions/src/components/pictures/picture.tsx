import { imageSrcSet, imageWidths } from '@filmhold/contracts/upload/files';
import { classNames } from '@filmhold/ui/class-names.ts';
import { GeneratedCard } from '@filmhold/ui/generated-card.tsx';
import { designTitleCard } from '@filmhold/ui/title-card-design.ts';
import { useUploadedImage } from '@filmhold/ui/use-uploaded-image.ts';
import { type ReactNode, useState } from 'react';
import styles from './picture.module.css';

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
  const [nearFilmRatio, setNearFilmRatio] = useState(true);
  const [id, loadProps] = useUploadedImage(img, (image) => setNearFilmRatio(isNearFilmRatio(image)));
  return (
    <div className={classNames(styles.frame, uncropped && !nearFilmRatio && styles.uncropped, className)}>
      {id ? (
        <img
          alt={alt}
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          sizes={sizes}
          srcSet={imageSrcSet(id)}
          src={`/api/images/${id}?w=${imageWidths[1]}`}
          {...loadProps}
        />
      ) : (
        <GeneratedCard
          design={designTitleCard(title)}
          viewBox="0 0 185 100"
          lettering={title}
          className={styles.title}
        />
      )}
    </div>
  );
}
