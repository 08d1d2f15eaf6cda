/**
 * `GET /api/currentuser` always has these two counts, also while their service has never been reached. Each is given with
 * the internal call behind it. The gateway learns any further badge from its service's manifest.
 */
export const fixedBadges = {
  productionNotifications: 'production/unseen-applications',
  unreadMessages: 'messaging/unread-messages',
};
