import { useEffect } from 'react';

/** Names the page in the tab and the history. Pass undefined while the name is being fetched. */
export function usePageTitle(title: string | undefined): void {
  useEffect(() => {
    if (title === undefined) return undefined;
    document.title = `${title} · Filmhold`;
    return () => {
      document.title = 'Filmhold';
    };
  }, [title]);
}
