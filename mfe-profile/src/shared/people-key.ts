/** The first element of the query keys of the directory and of profiles' pages. */
export const PEOPLE_KEY = 'people';
