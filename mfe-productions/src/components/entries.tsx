import { Actions } from '@filmhold/ui/button.tsx';
import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './entries.module.css';

interface EntriesProps<Item> extends ComponentProps<typeof NotLoaded> {
  items: Item[] | undefined;
  empty: ReactNode;
  children: (item: Item) => ReactNode;
}

/** A fetched list of `Entry`s, with its loading, error and empty states. */
export function Entries<Item>({ name, query, items, empty, children }: EntriesProps<Item>): ReactNode {
  if (!items) return <NotLoaded name={name} query={query} />;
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
        <Heading className="subheading">{title}</Heading>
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
      <figcaption className="small-print">{by}</figcaption>
    </figure>
  );
}
