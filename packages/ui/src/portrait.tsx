import { fileIdIn, imageSrcSet, imageWidths } from '@filmhold/contracts/upload/files';
import { type ReactElement, useState } from 'react';
import { classNames } from './class-names.ts';
import styles from './portrait.module.css';
import { designTitleCard } from './title-card-design.ts';

interface PortraitProps {
  name: string;
  img: string | null | undefined;
  /** The `sizes` of the picture. Without it, it is a thumbnail. */
  sizes?: string;
  /** Set this for a picture that is visible without scrolling. */
  eager?: boolean;
  className?: string;
}

function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|\s)\p{L}/gu) ?? [];
  return letters.filter((_, index) => index === 0 || index === letters.length - 1).join('');
}

/** A square picture, or a generated card if there is none that loads. The name is always beside it as text. */
export function Portrait({ name, img, sizes, eager, className }: PortraitProps): ReactElement {
  const [brokenId, setBrokenId] = useState<string>();
  const id = fileIdIn(img ?? '', 'image');
  const { palette, motif } = designTitleCard(name);
  const [background, color, back, front] = palette;
  return (
    <div className={classNames(styles.portrait, !sizes && styles.thumbnail, className)} style={{ background, color }}>
      {id && id !== brokenId ? (
        <img
          alt=""
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          sizes={sizes ?? '4rem'}
          srcSet={imageSrcSet(id)}
          src={`/api/images/${id}?w=${imageWidths[0]}`}
          onError={() => setBrokenId(id)}
        />
      ) : (
        <>
          <svg viewBox="55 0 130 130" fillRule="evenodd" aria-hidden="true">
            <path fill={back} d={motif[0]} />
            <path fill={front} d={motif[1]} />
          </svg>
          <span data-initials={initialsOf(name)} aria-hidden="true" />
        </>
      )}
    </div>
  );
}
