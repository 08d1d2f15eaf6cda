import { Banner } from '@filmhold/ui/banner.tsx';
import { Container, Page } from '@filmhold/ui/page.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { isFirstFetch } from '@filmhold/web-kit/first-fetch.ts';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { Link, useNavigate } from '@filmhold/web-kit/shared.ts';
import { useDelayedAction } from '@filmhold/web-kit/use-delayed-action.ts';
import { type ReactNode, useState } from 'react';
import { useFeaturedProductions, useProductions } from '../../api/productions.ts';
import { useWaiting } from '../../api/waiting.ts';
import { Section } from '../../components/section.tsx';
import { emptySearch, type Filters } from '../../model/search.ts';
import { SearchForm } from '../search-form.tsx';
import { useChosenFilters } from '../use-chosen-filters.ts';
import { CardGrid } from './card-grid.tsx';
import { ForProducers } from './for-producers.tsx';
import styles from './hero.module.css';
import { Hero } from './hero.tsx';
import { Latest } from './latest.tsx';
import { RoleIndex } from './role-index.tsx';
import { Waiting } from './waiting.tsx';

const PATIENCE_MS = 1000;

export default function FrontPage(): ReactNode {
  usePageTitle('Her finder dansk film sit hold');
  const list = useProductions(emptySearch);
  const featured = useFeaturedProductions().data?.productions ?? [];
  const [chosen, choose] = useChosenFilters(emptySearch);
  const waiting = useWaiting();
  const navigate = useNavigate();
  // A page that was shown before its member was known is already being read, and must not give way to a skeleton.
  const [hasWaited, setHasWaited] = useState(!isFirstFetch(waiting));
  useDelayedAction(() => setHasWaited(true), isFirstFetch(waiting) ? PATIENCE_MS : null);

  function search({ role, location }: Filters): void {
    void navigate(`/produktioner?${new URLSearchParams({ skills: role, location }).toString()}`);
  }

  // The page waits a moment for a member's list, which would otherwise push the search aside under their finger.
  if (isFirstFetch(waiting) && !hasWaited) {
    return (
      <Page>
        <Loading />
      </Page>
    );
  }
  return (
    <>
      {waiting.data?.items.length || waiting.data?.nextJob ? (
        <Waiting {...waiting.data} />
      ) : (
        <Hero total={list.data?.total} />
      )}
      <Container id="soeg" className={styles.searchBox}>
        <SearchForm chosen={chosen} onChoose={choose} onSearch={search} roleParameter="skills" />
      </Container>
      <Page>
        {waiting.isError && !waiting.data && (
          <Banner tone="warning" action={{ label: 'Prøv igen', onClick: () => void waiting.refetch() }}>
            <p>Kunne ikke hente det, der venter på dig.</p>
          </Banner>
        )}
        <Section id="nye-opslag" title="Nye opslag" link={<Link to="/produktioner">Se alle opslag</Link>}>
          <Latest list={list} chosen={chosen} />
        </Section>
        {featured.length > 0 && (
          <Section id="fremhaevede" title="Fremhævede produktioner">
            <CardGrid productions={featured} large />
          </Section>
        )}
        <Section id="producenter" title="Skal du sætte et hold?">
          <ForProducers />
        </Section>
        <Section id="fag" title="Find dit fag">
          <RoleIndex />
        </Section>
      </Page>
    </>
  );
}
