/** No list gives more than this on one page, and the lists for admins give just this. */
export const MAX_PAGE_SIZE = 50;
