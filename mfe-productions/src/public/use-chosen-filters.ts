import { useState } from 'react';
import type { Filters, Search } from '../model/search.ts';

/** Holds what is in the search form, whether or not it has been searched for. It is reset whenever the URL changes. */
export function useChosenFilters(search: Search): [chosen: Filters, choose: (filters: Filters) => void] {
  const [edited, setEdited] = useState<{ from: Search; to: Filters }>();
  const { page: _, ...searched } = search;
  return [edited?.from === search ? edited.to : searched, (filters) => setEdited({ from: search, to: filters })];
}
