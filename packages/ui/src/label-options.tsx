import type { ReactNode } from 'react';

export function LabelOptions({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([id, label]) => (
    <option key={id} value={id}>
      {label}
    </option>
  ));
}
