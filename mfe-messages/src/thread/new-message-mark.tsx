import { Button } from '@filmhold/ui/button.tsx';
import { Icon } from '@filmhold/ui/icon.tsx';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import styles from './message-log.module.css';

/** Points to an unread message while the thread's `end` is out of view. */
export function NewMessageMark({ end }: { end: RefObject<HTMLElement | null> }): ReactNode {
  const [isOutOfView, setIsOutOfView] = useState(false);
  useEffect(() => {
    if (!end.current) return undefined;
    const observer = new IntersectionObserver((entries) => setIsOutOfView(!entries.at(-1)?.isIntersecting));
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [end]);
  return (
    isOutOfView && (
      <div className={styles.newMessage}>
        <Button onClick={() => end.current?.scrollIntoView({ block: 'nearest' })}>
          Ny besked
          <Icon name="chevron-down" />
        </Button>
      </div>
    )
  );
}
