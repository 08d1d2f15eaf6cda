import { Page } from '@filmhold/ui/page.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useFeaturedProductions, useProductions } from '../catalogue/queries.ts';
import { everything } from '../catalogue/search.ts';
import { CardGrid, FrontSection } from './front-section.tsx';
import { Hero } from './hero.tsx';
import { Latest } from './latest.tsx';
import { RoleIndex } from './role-index.tsx';

export default function FrontPage(): ReactNode {
  usePageTitle('Her finder dansk film sit hold');
  const list = useProductions(everything);
  const featured = useFeaturedProductions().data?.productions ?? [];
  return (
    <>
      <Hero total={list.data?.total} />
      <Page>
        <FrontSection id="nye-opslag" title="Nye opslag" link={<Link to="/produktioner">Se alle opslag</Link>}>
          <Latest list={list} />
        </FrontSection>
        {featured.length > 0 && (
          <FrontSection id="fremhaevede" title="Fremhævede produktioner">
            <CardGrid productions={featured} large />
          </FrontSection>
        )}
        <FrontSection id="fag" title="Find dit fag">
          <RoleIndex />
        </FrontSection>
      </Page>
    </>
  );
}
