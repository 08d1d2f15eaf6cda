export const LOGIN_FAILED = 'Der opstod en fejl under login';
