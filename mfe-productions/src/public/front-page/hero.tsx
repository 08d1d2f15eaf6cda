import * as pages from '@filmhold/contracts/production/pages';
import { Container } from '@filmhold/ui/page.tsx';
import { Link, useNavigate } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import type { Filters } from '../../model/search.ts';
import { SearchForm } from '../search-form.tsx';
import { FilmCountdown } from './film-countdown.tsx';
import styles from './hero.module.css';

interface Props {
  total: number | undefined;
  chosen: Filters;
  onChoose: (filters: Filters) => void;
}

export function Hero({ total, chosen, onChoose }: Props): ReactNode {
  const navigate = useNavigate();

  function search({ role, location }: Filters): void {
    void navigate(`/produktioner?${new URLSearchParams({ skills: role, location }).toString()}`);
  }

  return (
    <>
      <div className={styles.screen}>
        <Container className={styles.stage}>
          <FilmCountdown total={total} className={styles.countdown} />
          <h1>
            Her finder dansk film <span>sit hold.</span>
          </h1>
          <p>
            Ledige stillinger bag kameraet, fra første kortfilm til næste spillefilm.{' '}
            <Link to="/profil/opret">Opret en gratis profil</Link>, og søg i dag. Mangler du folk, så{' '}
            <Link to={pages.people}>find dem, der er ledige</Link>.
          </p>
        </Container>
      </div>
      <Container id="soeg" className={styles.searchBox}>
        <SearchForm chosen={chosen} onChoose={onChoose} onSearch={search} />
      </Container>
    </>
  );
}
