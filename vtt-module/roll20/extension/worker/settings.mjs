/** What the worker keeps, for the browser may stop it at any time. */

const USUAL = { address: "http://127.0.0.1:7461", secret: "", free: true };

/** @typedef {Awaited<ReturnType<typeof loadSettings>>} Settings */

export async function loadSettings() {
  const [kept, session] = await Promise.all([chrome.storage.local.get(null), chrome.storage.session.get(null)]);
  return {
    .../** @type {typeof USUAL} */ ({ ...USUAL, ...kept }),

    /** @param {Partial<typeof USUAL>} changes */
    change(changes) {
      Object.assign(this, changes);
      chrome.storage.local.set(changes);
    },

    /** For the connection's outbox. A worker has no `sessionStorage`. */
    store: /** @type {Storage} */ ({
      getItem: (key) => session[key] ?? null,
      setItem(key, value) {
        session[key] = value;
        chrome.storage.session.set({ [key]: value });
      },
    }),
  };
}
