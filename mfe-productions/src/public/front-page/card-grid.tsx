import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import type { ReactNode } from 'react';
import { pictureSizes } from '../../components/pictures/sizes.ts';
import { ProductionCard } from '../production-card.tsx';
import styles from './card-grid.module.css';

const EXCERPT_LENGTH = 50;
const LARGE_SIZES = '(min-width: 64rem) 24rem, (min-width: 36rem) 46vw, 92vw';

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
