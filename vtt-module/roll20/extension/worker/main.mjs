/** The extension's worker. It owns the socket, for Chrome does not let Roll20's page reach this computer unasked. */

import { Hub } from "./hub.mjs";
import { loadSettings } from "./settings.mjs";

const starting = loadSettings().then((settings) => new Hub(settings));

// The listener must be in place before anything is awaited, or the connection that woke the worker is missed.
chrome.runtime.onConnect.addListener(async (port) => {
  let gone = false;
  port.onDisconnect.addListener(async () => {
    gone = true;
    (await starting).remove(port);
  });
  const hub = await starting;
  if (gone) return;
  if (port.name === "tab") hub.addTab(port);
  else if (port.sender?.url?.startsWith(chrome.runtime.getURL(""))) hub.addPopup(port);
});
