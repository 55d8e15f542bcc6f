const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
const waiting = new Map();
const listeners = new Map();
const held = [];
let holding = true;
let lastId = 0;

export const listen = (event, listener) => listeners.set(event, listener);

/** The world as it stood when this tab connected. */
export const world = await new Promise((resolve) => {
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.event === "world") resolve(message);
    else if (holding && message.event !== "reply") held.push(message);
    else listeners.get(message.event)(message);
  };
});

/** Changes made during loading wait until there are documents to apply them to. */
export function releaseEvents() {
  holding = false;
  for (const message of held) listeners.get(message.event)(message);
}

export function request(name, body = {}) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    socket.send(JSON.stringify({ id: lastId, name, body }));
  });
}

listen("reply", ({ id, result, error }) => {
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if (!error) return resolve(result);
  ui.notifications.error(error);
  reject(new Error(error));
});

/** What the Python side scripts and reads. No part of Foundry. */
export const standIn = { faces: [], dialogAnswers: [], notifications: [], stalled: false, ping: () => request("ping") };
