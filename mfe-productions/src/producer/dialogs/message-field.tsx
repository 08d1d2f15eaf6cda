import { TextArea } from '@filmhold/ui/text-area.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useFields } from '@filmhold/web-kit/form.ts';
import type { ReactNode } from 'react';

const suggestions = {
  hired: 'Tak for din ansøgning. Vi vil meget gerne have dig med på holdet og glæder os til at arbejde sammen.',
  declined:
    'Tak, fordi du søgte. Vi er gået videre med andre denne gang, men vi er glade for din interesse og håber at høre fra dig igen.',
  talked: 'Tak for snakken. Vi er gået videre med andre denne gang, men vi håber at høre fra dig igen.',
  unhired:
    'Vi må desværre aflyse vores aftale. Det er vi kede af, og vi håber, at vi kan arbejde sammen en anden gang.',
  closed: 'Tak, fordi du søgte. Vi har nu lukket for ansøgninger, men vi håber at høre fra dig en anden gang.',
};

/** Suggests a kind message to start from, signed with the user's name. */
export function useSuggestedMessage(occasion: keyof typeof suggestions): string {
  const { user } = useCurrentUser();
  return `${suggestions[occasion]}\n\nVenlig hilsen\n${user?.fname} ${user?.lname}`;
}

export function MessageField({ label, rows = 7 }: { label: string; rows?: number }): ReactNode {
  const field = useFields<{ message: string }>();
  return <TextArea label={label} optional rows={rows} {...field('message')} />;
}
