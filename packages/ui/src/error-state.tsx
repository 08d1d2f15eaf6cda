import type { ReactElement, ReactNode } from 'react';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';

interface ErrorStateProps {
  title: string;
  onRetry: () => void;
  children?: ReactNode;
}

export function ErrorState({ title, onRetry, children }: ErrorStateProps): ReactElement {
  const retry = (
    <Button variant="secondary" onClick={() => onRetry()}>
      Prøv igen
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState title={title} action={retry}>
        {children ?? 'Tjek din forbindelse, eller vent et øjeblik.'}
      </EmptyState>
    </div>
  );
}
