import type { Day } from '@filmhold/contracts/common/days';
import { daysNotIn, sortedDays } from '@filmhold/contracts/production/day-lists';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { type DOMAttributes, type PointerEvent, useRef } from 'react';

interface DayDrag extends DOMAttributes<HTMLElement> {
  /** The click that ends a drag must not count as a tap. */
  hasDragged: () => boolean;
}

/** A finger's events stay with the element that it came down on, so the day is looked up by position. */
function dayUnder({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>): Day | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest('[data-day]:not([data-disabled], [data-hidden])');
  return (cell && currentTarget.contains(cell) && cell.getAttribute('data-day')) || undefined;
}

/** Dragging from a free day picks the run, and dragging from a picked one drops it. */
export function useDayDrag(days: Day[], onChange: (days: Day[]) => void): DayDrag {
  const drag = useRef<{ from: Day; to: Day; before: Day[]; moved: boolean; ended?: true }>(undefined);
  return {
    hasDragged: () => drag.current?.moved ?? false,
    onKeyDownCapture: () => void (drag.current = undefined),
    onPointerDown(event) {
      const from = dayUnder(event);
      drag.current = from ? { from, to: from, before: days, moved: false } : undefined;
    },
    onPointerMove(event) {
      const [current, to] = [drag.current, dayUnder(event)];
      if (!current || current.ended || event.buttons !== 1 || !to || to === current.to) return;
      drag.current = { ...current, to, moved: true };
      const { from, before } = current;
      const run = shootDaysOf(from < to ? { shootStart: from, shootEnd: to } : { shootStart: to, shootEnd: from });
      onChange(before.includes(from) ? daysNotIn(before, run) : sortedDays([...before, ...run]));
    },
    onPointerUp() {
      if (drag.current) drag.current.ended = true;
    },
    // The browser has taken the gesture for scrolling.
    onPointerCancel() {
      if (drag.current?.moved) onChange(drag.current.before);
      drag.current = undefined;
    },
  };
}
