export type ShareResult = 'offered' | 'copied' | 'impossible';

/** Opens the device's share sheet, or else copies the link. An app's built-in browser may allow neither. */
export async function share(link: { title: string; url: string }): Promise<ShareResult> {
  try {
    await navigator.share(link);
    return 'offered';
  } catch (error) {
    // The user closed the share sheet, or it is already open.
    if (error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)) return 'offered';
  }
  try {
    await navigator.clipboard.writeText(link.url);
    return 'copied';
  } catch {
    return 'impossible';
  }
}
