import type { ProductionSummary } from '@filmhold/contracts/calls/production-reply';
import type { ReactNode } from 'react';
import { ProductionCard } from '../catalogue/production-card.tsx';
import { pictureSizes } from '../pictures/sizes.ts';
import styles from './front-section.module.css';

const EXCERPT_LENGTH = 50;
const LARGE_SIZES = '(min-width: 64rem) 24rem, (min-width: 36rem) 46vw, 92vw';

interface Props {
  id: string;
  title: string;
  link?: ReactNode;
  children: ReactNode;
}

export function FrontSection({ id, title, link, children }: Props): ReactNode {
  return (
    <section id={id} aria-labelledby={`${id}-titel`} className={styles.section}>
      <div className={styles.head}>
        <h2 id={`${id}-titel`}>{title}</h2>
        {link}
      </div>
      {children}
    </section>
  );
}

export function CardGrid({ productions, large }: { productions: ProductionSummary[]; large?: boolean }): ReactNode {
  const sizes = large ? LARGE_SIZES : pictureSizes.front;
  return (
    <div className={large ? styles.largeGrid : styles.grid}>
      {productions.map((production, index) => (
        <ProductionCard
          key={production.id}
          production={production}
          excerptLength={EXCERPT_LENGTH}
          sizes={sizes}
          eager={!large && index === 0}
        />
      ))}
    </div>
  );
}
