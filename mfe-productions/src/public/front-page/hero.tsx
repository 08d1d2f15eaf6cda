import * as pages from '@filmhold/contracts/production/pages';
import { Container } from '@filmhold/ui/page.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { FilmCountdown } from './film-countdown.tsx';
import styles from './hero.module.css';

export function Hero({ total }: { total: number | undefined }): ReactNode {
  const { user } = useCurrentUser();
  return (
    <div className={styles.screen}>
      <Container className={styles.stage}>
        <FilmCountdown total={total} className={styles.countdown} />
        <h1>
          Her finder dansk film <span>sit hold.</span>
        </h1>
        {!user && (
          <p>
            Ledige stillinger bag kameraet, fra første kortfilm til næste spillefilm.{' '}
            <Link to="/profil/opret">Opret en gratis profil</Link>, og søg i dag. Mangler du folk, så{' '}
            <Link to={pages.people}>find dem, der er ledige</Link>.
          </p>
        )}
      </Container>
    </div>
  );
}
