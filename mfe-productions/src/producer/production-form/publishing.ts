import { errorText } from '@filmhold/web-kit/api-error.ts';

export const failureText = (error: unknown): string => errorText(error, 'Noget gik galt.', 'Serverfejl.');

export const editDraftKey = (productionId: string): string => `edit:${productionId}`;
