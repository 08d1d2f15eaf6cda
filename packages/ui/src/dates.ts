type Instant = string | number | Date;

/** The site's days and hours are Copenhagen's, wherever the reader is. */
function danish(options: Intl.DateTimeFormatOptions): (instant: Instant) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (instant) => {
    format ??= new Intl.DateTimeFormat('da-DK', { ...options, timeZone: 'Europe/Copenhagen' });
    return format.format(new Date(instant));
  };
}

/** 5. december 2026 */
export const formatDate = danish({ day: 'numeric', month: 'long', year: 'numeric' });

/** 5. dec. */
export const formatShortDate = danish({ day: 'numeric', month: 'short' });

/** 09.05 */
export const formatTime = danish({ hour: '2-digit', minute: '2-digit' });

/** 5. december 2026 kl. 09.05 */
export const formatDateAndTime = (instant: Instant): string => `${formatDate(instant)} kl. ${formatTime(instant)}`;
