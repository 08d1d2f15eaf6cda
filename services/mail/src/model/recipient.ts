/** This service's copy of an account. */
export interface Recipient {
  _id: string;
  email: string;
  fname: string;
  lname: string;
  admin: boolean;
  verified: boolean;
  revision: number;
}
