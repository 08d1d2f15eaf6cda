import { Container } from '@filmhold/ui/page.tsx';
import { Link, useNavigate } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { SearchForm } from '../shared/search-form.tsx';
import { everything, type Filters } from '../shared/search.ts';
import styles from './hero.module.css';
import { Leader } from './leader.tsx';

export function Hero({ total }: { total: number | undefined }): ReactNode {
  const navigate = useNavigate();

  function search({ role, location }: Filters): void {
    void navigate(`/produktioner?${new URLSearchParams({ skills: role, location }).toString()}`);
  }

  return (
    <>
      <div className={styles.screen}>
        <Container className={styles.stage}>
          <Leader total={total} className={styles.leader} />
          <h1>
            Her finder dansk film <span>sit hold.</span>
          </h1>
          <p>
            Ledige stillinger bag kameraet, fra første kortfilm til næste spillefilm.{' '}
            <Link to="/profil/opret">Opret en gratis profil</Link>, og søg i dag.
          </p>
        </Container>
      </div>
      <Container id="soeg" className={styles.ticket}>
        <SearchForm current={everything} onSearch={search} />
      </Container>
    </>
  );
}
