import * as maxLength from '@filmhold/contracts/common/max-length';
import { Button } from '@filmhold/ui/button.tsx';
import { TextField } from '@filmhold/ui/text-field.tsx';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, type SyntheticEvent, useEffect, useRef } from 'react';
import styles from './admin.module.css';

export function useSearchText(): string {
  return useSearchParams()[0].get('q')?.trim() ?? '';
}

/** Keeps its search in the URL, as `q`. */
export function SearchForm({ label }: { label: string }): ReactNode {
  const [, setParameters] = useSearchParams();
  const q = useSearchText();
  const box = useRef<HTMLInputElement>(null);

  // Back and forward change the search too.
  useEffect(() => {
    if (box.current) box.current.value = q;
  }, [q]);

  function search(event: SyntheticEvent): void {
    event.preventDefault();
    const typed = box.current?.value.trim();
    setParameters(typed ? { q: typed } : {});
  }

  return (
    <form className={styles.search} onSubmit={search}>
      <TextField
        ref={box}
        label={label}
        type="search"
        autoCapitalize="none"
        maxLength={maxLength.search}
        defaultValue={q}
      />
      <Button type="submit">Søg</Button>
    </form>
  );
}
