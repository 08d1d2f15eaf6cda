import type { ReactElement } from 'react';
import styles from './generated-card.module.css';
import type { TitleCardDesign } from './title-card-design.ts';

interface GeneratedCardProps {
  design: TitleCardDesign;
  /** The part of the motif that is shown. */
  viewBox: string;
  lettering: string;
  /** It places the lettering. */
  className: string | undefined;
}

/**
 * Fills a frame that has no picture, and is hidden from screen readers, since its words always stand beside it as text.
 * The colours and the size are SVG attributes, because the Content-Security-Policy refuses `style` in the server's HTML.
 */
export function GeneratedCard({ design, viewBox, lettering, className }: GeneratedCardProps): ReactElement {
  const { palette, motif, fontSize } = design;
  const [ground, ink, back, front] = palette;
  return (
    <svg className={styles.card} aria-hidden="true">
      <rect width="100%" height="100%" fill={ground} />
      <svg viewBox={viewBox} preserveAspectRatio="xMaxYMid slice" fillRule="evenodd">
        <path fill={back} d={motif[0]} />
        <path fill={front} d={motif[1]} />
      </svg>
      <foreignObject width="100%" height="100%" color={ink} fontSize={`${fontSize.toFixed(2)}%`}>
        <div>
          <span className={className} data-lettering={lettering} />
        </div>
      </foreignObject>
    </svg>
  );
}
