import { useState } from 'react';
import type { Filters, Search } from '../model/search.ts';

/** What stands in the search form, searched or not. It follows the URL again as soon as that changes, as on "back". */
export function useChosenFilters(search: Search): [chosen: Filters, choose: (filters: Filters) => void] {
  const [edited, setEdited] = useState<{ from: Search; to: Filters }>();
  const { page: _, ...searched } = search;
  return [edited?.from === search ? edited.to : searched, (filters) => setEdited({ from: search, to: filters })];
}
