export const peoplePerPosition = 999;
export const alerts = 20;
export const colleagues = 10;
