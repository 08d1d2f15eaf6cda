import { useMemo } from 'react';
import { type Room, roomIn, UNKNOWN_ROOM } from '../model/room.ts';
import { hasVacancy, type PositionScope } from '../model/staffing.ts';
import { useCrew } from './crew.ts';

export function useRoom({ production, position }: PositionScope): Room {
  const { data: crew } = useCrew(production, position.hired > 0);
  return useMemo(
    () => (crew || hasVacancy(position) ? roomIn(production, position, crew ?? []) : UNKNOWN_ROOM),
    [production, position, crew],
  );
}
