// `ui`: notifications, chat, scene controls and the hotbar.

import { element } from "./applications.mjs";
import { drawBoard } from "./board.mjs";
import { standIn, world } from "./connection.mjs";
import { escapeHTML } from "./objects.mjs";

const chatLog = document.getElementById("chat-log");
const chatBox = document.getElementById("chat-message");

function notify(message, level = "info", { localize, format, permanent } = {}) {
  // Foundry shows a notification as HTML.
  const innerHTML = localize || format ? game.i18n.format(message, format) : String(message);
  const note = element("li", { className: `notification ${level}`, innerHTML });
  const text = note.textContent;
  standIn.notifications.push([level, text]);
  document.getElementById("notifications").append(note);
  if (!permanent) setTimeout(() => note.remove(), 5000);
  return { message: text, remove: () => note.remove() };
}

/** Foundry enriches the text of stored HTML, so escaping does not prevent it. */
function enriched(html) {
  const holder = element("div", { innerHTML: html });
  const marks = [
    [/\[\[.*?\]\]/g, '<a class="inline-roll">roll</a>'],
    [/@\w+\[[^\]]+\]/g, '<a class="content-link">link</a>'],
  ];
  return marks.reduce((text, [pattern, link]) => text.replace(pattern, link), holder.innerHTML);
}

function showMessage(message) {
  const shown = chatLog.querySelector(`[data-message-id="${message.id}"]`);
  if (!message.visible || !game.messages.has(message.id)) return shown?.remove();
  const { isContentVisible, whisper, flavor, content, rolls } = message;
  const dice = rolls.map((roll) => `<div class="dice-roll">${escapeHTML(roll.formula)} = <b>${roll.total}</b></div>`);
  const body = rolls.length && !content.includes("<") ? dice.join("") : enriched(content);
  const card = element(
    "li",
    { className: `chat-message message${whisper.length ? " whisper" : ""}` },
    element("header", { className: "message-header" }, message.alias),
    element("div", { className: "flavor-text", innerHTML: isContentVisible ? flavor : "" }),
    element("div", { className: "message-content", innerHTML: isContentVisible ? body : "???" }),
  );
  card.dataset.messageId = message.id;
  Hooks.callAll("renderChatMessageHTML", message, card, {});
  if (shown) shown.replaceWith(card);
  else chatLog.append(card);
  chatLog.scrollTop = chatLog.scrollHeight;
}

async function processMessage(text) {
  const speaker = ChatMessage.getSpeaker();
  if (!Hooks.call("chatMessage", ui.chat, text, { user: game.userId, speaker })) return undefined;
  const [, command, rest] = text.replace(/^<p>|<\/p>$/g, "").match(/^\/(\S+)\s*(.*)/s) ?? [];
  if (!command) return ChatMessage.create({ content: text, speaker });
  if (["r", "roll"].includes(command)) return new Roll(rest).toMessage({ speaker });
  return void notify(`/${command} is not a valid chat message command.`, "error");
}

chatBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  const typed = chatBox.value;
  chatBox.value = "";
  processMessage(world.generation >= 14 ? `<p>${escapeHTML(typed)}</p>` : typed);
});

function drawControls() {
  const select = { name: "select", order: 1, title: "Select Tokens", icon: "fa-solid fa-expand" };
  const controls = { tokens: { name: "tokens", order: 1, title: "Tokens", activeTool: "select", tools: { select } } };
  Hooks.callAll("getSceneControlButtons", controls);
  const groups = Object.values(controls).filter((group) => group.visible !== false);
  if (world.generation < 14 && groups.some((group) => !group.activeTool))
    throw new Error("A control needs an activeTool");
  const tools = groups.flatMap((group) => Object.values(group.tools)).filter((tool) => tool.visible !== false);
  const buttons = tools.map((tool) => {
    if (tool.onClick) throw new Error("A tool's onClick is deprecated in favour of onChange");
    const button = element("button", { type: "button" }, game.i18n.localize(tool.title));
    button.dataset.tool = tool.name;
    button.addEventListener("click", (event) => {
      if (tool.toggle) tool.active = !tool.active;
      tool.onChange?.(event, tool.toggle ? tool.active : true);
    });
    return button;
  });
  ui.controls.controls = controls;
  document.getElementById("scene-controls").replaceChildren(...buttons);
}

function drawHotbar() {
  const macros = Object.values(game.user.hotbar).flatMap((id) => game.macros.get(id) ?? []);
  const buttons = macros.map((macro) =>
    element("button", { type: "button", onclick: () => macro.execute() }, macro.name),
  );
  document.getElementById("hotbar").replaceChildren(...buttons);
}

/** Each render replaces what modules have added. */
function drawPlayers() {
  const names = game.users.filter((user) => user.active).map((user) => element("div", {}, user.name));
  ui.players.element.replaceChildren(element("div", { id: "players-active" }, ...names));
  Hooks.callAll("renderPlayers", ui.players, ui.players.element, {}, {});
}

export const ui = {
  notifications: {
    notify,
    info: (message, options) => notify(message, "info", options),
    success: (message, options) => notify(message, "success", options),
    warn: (message, options) => notify(message, "warning", options),
    error: (message, options) => notify(message, "error", options),
  },
  chat: { processMessage, updateMessage: showMessage },
  controls: { render: drawControls },
  players: { element: document.getElementById("players"), render: drawPlayers },
};

/** The log is drawn before `ready`, so a render hook added later misses the old messages. */
export function showInterface() {
  drawControls();
  drawHotbar();
  drawPlayers();
  Hooks.on("userConnected", drawPlayers);
  game.messages.forEach(showMessage);
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, showMessage);
  Hooks.on("standInChanged", (kind) => {
    if (["User", "Macro"].includes(kind)) drawHotbar();
    else if (kind !== "ChatMessage") drawBoard();
  });
}
