import { LinkedText } from '@filmhold/ui/linked-text.tsx';
import { type ReactNode, useState } from 'react';
import { Toolbar, ToolButton } from '../../components/toolbar.tsx';
import { excerpt } from '../../model/wording.ts';
import styles from './applicant-card.module.css';

const COLLAPSE_ABOVE_LENGTH = 360;
const COLLAPSED_LENGTH = 240;

/** A long message is collapsed, so that the list can be skimmed. The excerpt has no links, as one could be cut short. */
export function ApplicantMessage({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const isLong = text.length > COLLAPSE_ABOVE_LENGTH;
  return (
    <div className={styles.message}>
      <p className="user-text">
        {isLong && !whole ? excerpt(text.replace(/\s+/g, ' '), COLLAPSED_LENGTH) : <LinkedText text={text} />}
      </p>
      {isLong && (
        <Toolbar>
          <ToolButton aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? 'Vis mindre' : 'Læs det hele'}
          </ToolButton>
        </Toolbar>
      )}
    </div>
  );
}
