import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './entries.module.css';

interface EntriesProps<Item> {
  /** The name follows "Henter" in the loading text, as in "dine ansøgninger". */
  name: string;
  query: Pick<UseQueryResult, 'isPending' | 'refetch'>;
  items: Item[] | undefined;
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

/** A fetched list of `Entry`s, with its loading, error and empty states. */
export function Entries<Item>({ name, query, items, empty, children }: EntriesProps<Item>): ReactNode {
  if (query.isPending) return <Loading label={`Henter ${name}…`} />;
  if (!items) return <ErrorState title={`Kunne ikke hente ${name}.`} onRetry={() => void query.refetch()} />;
  return items.length > 0 ? <div className={styles.entries}>{items.map(children)}</div> : empty;
}

interface EntryProps {
  /** Names the entry for a screen reader. */
  label: string;
  title: ReactNode;
  /** Use `h3` for an entry inside a section that has an `h2`. */
  Heading?: 'h2' | 'h3';
  actions: ReactNode;
  children: ReactNode;
}

export function Entry({ label, title, Heading = 'h2', actions, children }: EntryProps): ReactNode {
  return (
    <article aria-label={label} className={styles.entry}>
      <div className={styles.text}>
        <Heading className={styles.title}>{title}</Heading>
        {children}
      </div>
      <Actions>{actions}</Actions>
    </article>
  );
}

/** Shows a text that someone else wrote. */
export function Quote({ by, children }: { by: ReactNode; children: string }): ReactNode {
  return (
    <figure className={styles.quote}>
      <blockquote className="user-text">
        <LinkedText text={children} />
      </blockquote>
      <figcaption>{by}</figcaption>
    </figure>
  );
}
