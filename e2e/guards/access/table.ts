import { accountRows } from './accounts.ts';
import { bookingRows } from './booking.ts';
import { guestRows } from './guests.ts';
import { hiringRows } from './hiring.ts';
import { peopleRows } from './people.ts';
import { productionRows } from './productions.ts';
import { takeoverRows } from './takeover.ts';

/** A row for every call. The rows of a part share a scene, in their order. */
export const table = {
  accounts: accountRows,
  productions: productionRows,
  hiring: hiringRows,
  booking: bookingRows,
  guests: guestRows,
  people: peopleRows,
  takeover: takeoverRows,
};
