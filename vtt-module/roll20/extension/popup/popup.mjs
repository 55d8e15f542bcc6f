/** The toolbar's popup. It shows what the worker reports, and passes on what the GM asks for. */

const RECONNECT_MS = 250;

const part = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {ExtensionPort<FromPopup, ToPopup>} */
let port;

function connect() {
  port = chrome.runtime.connect({ name: "popup" });
  port.onMessage.addListener(draw);
  port.onDisconnect.addListener(() => setTimeout(connect, RECONNECT_MS));
}

/** @param {ToPopup} report */
function draw(report) {
  for (const id of /** @type {const} */ (["server", "roll20"])) {
    const [, title, advice] = part(id).children;
    part(id).className = report[id].tone;
    title.textContent = report[id].title;
    advice.textContent = report[id].advice;
  }
  part("problem").textContent = report.problem;
  part("pair").hidden = report.paired;
  part("look").hidden = !report.missing;
  part("panel").disabled = !report.online;
  part("free").checked = report.free;
  // Only a new address replaces what the GM may be typing.
  if (part("address").defaultValue !== report.address)
    Object.assign(part("address"), { defaultValue: report.address, value: report.address });
  if (!document.body.hidden) return;
  document.body.hidden = false;
  if (!report.paired) part("code").focus();
}

/** @type {(id: string, type: string, wish: () => FromPopup) => void} */
function on(id, type, wish) {
  part(id).addEventListener(type, (event) => {
    event.preventDefault();
    port.postMessage(wish());
  });
}

on("pair", "submit", () => ({ is: "pair", code: part("code").value }));
on("move", "submit", () => ({ is: "address", address: part("address").value }));
on("free", "change", () => ({ is: "free", on: part("free").checked }));
on("look", "click", () => ({ is: "look" }));
on("panel", "click", () => ({ is: "panel" }));
connect();
