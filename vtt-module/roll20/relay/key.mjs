/** Signs frames. Installing writes one key into both the Mod script and the extension, and it never crosses chat. */
export const KEY = "__HOTFOOT_SIGNING_KEY__";
