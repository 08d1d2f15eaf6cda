import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useEffect, useRef } from 'react';
import type { SavedValues } from '../production-form/form-values.ts';
import type { Change } from './merge.ts';
import type { Part } from './parts.ts';
import styles from './saved-changes.module.css';

interface Props {
  saved: SavedValues;
  changes: Change[];
  onTake: (part: Part) => void;
}

/** Shows what others saved while the form was open, and offers a choice where the user has changed the same part. */
export function SavedChanges({ saved, changes, onTake }: Props): ReactNode {
  const banner = useRef<HTMLDivElement>(null);
  // The banner also takes the focus after a choice, because the button that was pressed disappears.
  useEffect(() => {
    if (changes.length > 0) banner.current?.focus();
  }, [changes]);
  if (changes.length === 0) return null;
  return (
    <Banner ref={banner} tone="warning">
      <p>
        <strong>Opslaget er ændret, siden du begyndte.</strong> Det, du har skrevet, står stadig i formularen, men er
        ikke gemt. Her er det, der er gemt imens:
      </p>
      <ul className="stack">
        {changes.map(({ part, isConflict }) => (
          <li key={part.label} className={styles.change}>
            <strong>{part.label}</strong>
            <p className="user-text">{part.read(saved) ? (part.summary ?? part.read(saved)) : 'Fjernet'}</p>
            <p className={styles.outcome}>
              {isConflict ? 'Du har skrevet noget andet, som erstatter dette, når du gemmer.' : 'Sat ind i formularen.'}
            </p>
            {isConflict && (
              <Button variant="secondary" aria-label={`Brug det gemte: ${part.label}`} onClick={() => onTake(part)}>
                Brug det gemte
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Banner>
  );
}
