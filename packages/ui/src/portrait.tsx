import { imageSrcSet, imageWidths } from '@filmhold/contracts/upload/files';
import type { ReactElement } from 'react';
import { classNames } from './class-names.ts';
import { GeneratedCard } from './generated-card.tsx';
import styles from './portrait.module.css';
import { designTitleCard } from './title-card-design.ts';
import { useUploadedImage } from './use-uploaded-image.ts';

interface PortraitProps {
  name: string;
  img: string | null | undefined;
  /** The `sizes` of the picture. Without it, it is a thumbnail. */
  sizes?: string;
  /** Set this for a picture that is visible without scrolling. */
  eager?: boolean;
  className?: string;
}

const INITIALS_SIZE = 28;

function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return letters.filter((_, index) => index === 0 || index === letters.length - 1).join('');
}

/** A square picture, or a generated card if there is none that loads. The name is always beside it as text. */
export function Portrait({ name, img, sizes, eager, className }: PortraitProps): ReactElement {
  const [id, loadProps] = useUploadedImage(img);
  return (
    <div className={classNames(styles.portrait, !sizes && styles.thumbnail, className)}>
      {id ? (
        <img
          alt=""
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          sizes={sizes ?? '4rem'}
          srcSet={imageSrcSet(id)}
          src={`/api/images/${id}?w=${imageWidths[0]}`}
          {...loadProps}
        />
      ) : (
        <GeneratedCard
          design={{ ...designTitleCard(name), fontSize: INITIALS_SIZE }}
          viewBox="55 0 130 130"
          lettering={initialsOf(name)}
          className={styles.initials}
        />
      )}
    </div>
  );
}
