import { designTitleCard } from '@filmhold/ui/title-card-design.ts';
import type { ReactNode } from 'react';
import styles from './title-card.module.css';

/** A generated picture of the title. It is hidden from screen readers, because the title is always beside it as text. */
export function TitleCard({ title }: { title: string }): ReactNode {
  const { palette, motif, fontSize } = designTitleCard(title);
  const [background, color, back, front] = palette;
  return (
    <div className={styles.card} style={{ background, color }} aria-hidden="true">
      <svg viewBox="0 0 185 100" preserveAspectRatio="xMaxYMid slice" fillRule="evenodd">
        <path fill={back} d={motif[0]} />
        <path fill={front} d={motif[1]} />
      </svg>
      <span style={{ fontSize: `${fontSize}cqw` }} data-title={title} />
    </div>
  );
}
