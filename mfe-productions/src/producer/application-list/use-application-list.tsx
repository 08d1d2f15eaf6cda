import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { type ApplicantSearch, selectApplications } from '@filmhold/contracts/production/select-applicants';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { ShowMore } from '@filmhold/ui/show-more.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { type ReactNode, useEffect, useState } from 'react';
import { type Listed, useApplicationOrder, useMissingApplications } from '../../api/applicants.ts';
import { isWhole, type Position } from '../../model/staffing.ts';

export const CARDS_PER_PAGE = 25;

interface ApplicationList {
  /** The order is fixed until the selection changes or `refresh` is called, but the contents stay up to date. */
  shown: Application[];
  /** The number of applications on all the list's pages. It is undefined until that is known. */
  length: number | undefined;
  /** The applications on all the list's pages that still match the selection, with their latest known status. */
  found: Listed[];
  /** The applications that have come to match the selection since the order was fixed. */
  arrivals: Application[];
  refresh: () => void;
  /** The element that follows the cards: a loading state, an error, or a button for the next page. */
  end: ReactNode;
}

export function useApplicationList(
  production: Production,
  position: Position,
  selection: ApplicantSearch,
): ApplicationList {
  const order = useApplicationOrder(production, [position], selection);
  const listKey = `${selection.filter} ${selection.match} ${selection.q}`;
  const [paging, setPaging] = useState({ listKey, size: CARDS_PER_PAGE });
  const size = paging.listKey === listKey ? paging.size : CARDS_PER_PAGE;

  const byId = new Map(position.applications.map((application) => [application._id, application]));
  const listed = new Set(order.data?.map(({ _id }) => _id));
  const ids = [...listed].filter((id) => byId.has(id) || !isWhole(position));
  const missing = ids.slice(0, size).filter((id) => !byId.has(id));
  const cards = useMissingApplications(production, missing);

  const isKnown = order.data !== undefined && !order.isPlaceholderData;
  const matching = isKnown ? selectApplications([position], selection) : [];
  const arrivals = matching.filter(({ _id }) => !listed.has(_id));
  const unfetched = isKnown && !isWhole(position) ? order.data.filter(({ _id }) => !byId.has(_id)) : [];
  const { refetch } = order;
  const hasOnlyArrivals = ids.length === 0 && arrivals.length > 0;
  useEffect(() => {
    if (hasOnlyArrivals) void refetch();
  }, [hasOnlyArrivals, refetch]);

  function endOfList(): ReactNode {
    const failed = [order, cards].find(({ isError }) => isError);
    if (failed) return <ErrorState title="Kunne ikke hente ansøgningerne." onRetry={() => void failed.refetch()} />;
    if (order.isPending) return <Loading label="Henter ansøgningerne…" />;
    if (ids.length <= size && !cards.isFetching) return null;
    return (
      <ShowMore busy={cards.isFetching} onClick={() => setPaging({ listKey, size: size + CARDS_PER_PAGE })}>
        Vis flere ansøgninger
      </ShowMore>
    );
  }

  return {
    shown: ids.slice(0, size).flatMap((id) => byId.get(id) ?? []),
    length: isKnown && !hasOnlyArrivals ? ids.length : undefined,
    found: [...matching.filter(({ _id }) => listed.has(_id)), ...unfetched],
    arrivals,
    refresh: () => void refetch(),
    end: endOfList(),
  };
}
