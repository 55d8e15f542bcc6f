/** Carries chat between this Roll20 tab and the worker. It holds no key, and understands no frame. */

(() => {
  const RECONNECT_MS = 250;
  /** @type {ExtensionPort<FromTab, ToTab> | null} */
  let port = null;
  /** @type {RegExp | null} */
  let frame = null;
  /**
   * What came while the worker was away.
   * @type {[HTMLElement, boolean][]}
   */
  const held = [];

  /** @type {(element: HTMLElement, fresh: boolean) => void} */
  function look(element, fresh) {
    const text = element.textContent ?? "";
    const framed = frame !== null && text.search(frame) >= 0;
    // An observer runs before the page is painted, so the GM never sees it.
    if (framed) element.remove();
    if (!port) held.push([element, fresh]);
    // A frame is passed on whatever its age seems, for the link itself refuses old ones.
    else if (framed) port.postMessage({ is: "frames", text });
    else if (fresh) port.postMessage({ is: "chat", message: globalThis.hotfootReadMessage(element) });
  }

  function connect() {
    if (!chrome.runtime?.id) return;
    /** @type {ExtensionPort<FromTab, ToTab>} */
    const opening = chrome.runtime.connect({ name: "tab" });
    opening.onMessage.addListener((message) => {
      if (message.is === "type") return hotfootType(message.text);
      port = opening;
      frame = new RegExp(message.frame);
      for (const [element, fresh] of held.splice(0)) look(element, fresh);
    });
    // Connecting again wakes a worker that the browser has stopped.
    opening.onDisconnect.addListener(() => {
      port = null;
      setTimeout(connect, RECONNECT_MS);
    });
  }

  hotfootWatchChat(look);
  connect();
})();
