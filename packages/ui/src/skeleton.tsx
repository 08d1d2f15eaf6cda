import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './skeleton.module.css';

interface SkeletonProps {
  shape?: 'line' | 'heading' | 'picture' | 'block';
  className?: string;
}

export function Skeleton({ shape = 'line', className }: SkeletonProps): ReactElement {
  return <span className={classNames(styles.skeleton, styles[shape], className)} />;
}

interface LoadingProps {
  label?: string;
  /** Replaces the default stack, to lay the skeletons out as the content will be. */
  className?: string;
  children?: ReactNode;
}

/** Announces the wait, and shows its skeletons: by default a heading and three lines. */
export function Loading({ label = 'Henter…', className = styles.stack, children }: LoadingProps): ReactElement {
  return (
    <output className={className}>
      <span className="visually-hidden">{label}</span>
      {children ?? (
        <>
          <Skeleton shape="heading" />
          <Skeleton />
          <Skeleton />
          <Skeleton />
        </>
      )}
    </output>
  );
}
