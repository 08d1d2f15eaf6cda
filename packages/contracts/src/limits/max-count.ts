export const peoplePerPosition = 999;
export const alerts = 20;
export const colleagues = 10;
export const days = 200;
export const offersAtOnce = 100;
export const hiresAtOnce = 50;
