import { Page } from '@filmhold/ui/page.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useFeaturedProductions, useProductions } from '../../api/productions.ts';
import { Section } from '../../components/section.tsx';
import { emptySearch } from '../../model/search.ts';
import { useChosenFilters } from '../use-chosen-filters.ts';
import { CardGrid } from './card-grid.tsx';
import { ForProducers } from './for-producers.tsx';
import { Hero } from './hero.tsx';
import { Latest } from './latest.tsx';
import { RoleIndex } from './role-index.tsx';

export default function FrontPage(): ReactNode {
  usePageTitle('Her finder dansk film sit hold');
  const list = useProductions(emptySearch);
  const featured = useFeaturedProductions().data?.productions ?? [];
  const [chosen, choose] = useChosenFilters(emptySearch);
  return (
    <>
      <Hero total={list.data?.total} chosen={chosen} onChoose={choose} />
      <Page>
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
