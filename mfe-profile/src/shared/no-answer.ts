export const NO_ANSWER = 'Vi fik intet svar og ved ikke, om det lykkedes. Prøv igen.';
