import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { LinkedText } from '../manage/linked-text.tsx';
import { Toolbar } from '../manage/toolbar.tsx';
import { excerpt } from '../shared/wording.ts';
import styles from './applicant-card.module.css';

const FOLD_ABOVE = 360;
const FOLDED_LENGTH = 240;

/** A long message is folded, so that many applicants can be skimmed. A cut link would lead astray, so it has none. */
export function ApplicantMessage({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const isLong = text.length > FOLD_ABOVE;
  return (
    <div className={styles.message}>
      <p className="user-text">
        {isLong && !whole ? excerpt(text.replace(/\s+/g, ' '), FOLDED_LENGTH) : <LinkedText text={text} />}
      </p>
      {isLong && (
        <Toolbar>
          <Button variant="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? 'Vis mindre' : 'Læs det hele'}
          </Button>
        </Toolbar>
      )}
    </div>
  );
}
