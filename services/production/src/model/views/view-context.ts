/** What a view needs besides the stored documents. The service's `Deps` fits it. */
export interface ViewContext {
  settings: { PUBLIC_URL: string };
  now: () => Date;
}
