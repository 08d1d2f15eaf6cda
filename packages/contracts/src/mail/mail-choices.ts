/** The mails that can be turned off. Links, decisions and mails about moderation always go out. */
export const mailChoices = {
  newApplications: 'Nye ansøgninger til mine produktioner',
  unreadMessages: 'Beskeder, jeg ikke har læst',
  jobAlerts: 'Nye opslag fra mine jobagenter',
  reminders: 'Påmindelser om ansøgere, der venter på svar',
  offers: 'Tilbud om job',
  offerAnswers: 'Svar på de tilbud, jeg har sendt',
  crewNotices: 'Beskeder til et hold, jeg er på',
} as const;

export type MailChoice = keyof typeof mailChoices;
