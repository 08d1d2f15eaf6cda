import { FilterBar } from '@filmhold/ui/filter-bar.tsx';
import { useNavigate, useSearchParams } from '@filmhold/web-kit/shared.ts';
import { TitledPage } from '@filmhold/web-kit/titled-page.tsx';
import { type ReactNode, useMemo } from 'react';
import { CreateLink } from '../../components/create-link.tsx';
import { readSearch, searchPath } from '../../model/search.ts';
import { SearchForm } from '../search-form.tsx';
import { useChosenFilters } from '../use-chosen-filters.ts';
import styles from './browse-page.module.css';
import { filtersInUse } from './filters-in-use.ts';
import { MoreFilters } from './more-filters.tsx';
import { Results } from './results.tsx';

export default function BrowsePage(): ReactNode {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const search = useMemo(() => readSearch(params), [params]);
  const [chosen, choose] = useChosenFilters(search);
  return (
    <TitledPage title="Produktioner">
      <div className={styles.layout}>
        <FilterBar inUse={filtersInUse(search)}>
          <SearchForm
            chosen={chosen}
            onChoose={choose}
            onSearch={(filters) => void navigate(searchPath(filters))}
            more={(filters, change) => <MoreFilters filters={filters} change={change} />}
          />
        </FilterBar>
        <Results search={search} chosen={chosen} className={styles.results} />
        <aside className={styles.sidebar} aria-labelledby="mangler-du-folk">
          <h2 id="mangler-du-folk" className="subheading">
            Mangler du folk på holdet?
          </h2>
          <p>Slå dine stillinger op. Det er gratis og tager et par minutter.</p>
          <CreateLink variant="secondary" />
        </aside>
      </div>
    </TitledPage>
  );
}
