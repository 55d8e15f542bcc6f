import { listen, request, world } from "./connection.mjs";
import { duplicate, randomID } from "./objects.mjs";

let listeners = [];
const asked = new Map();

export const socket = {
  on: (channel, fn) => void listeners.push({ channel, fn }),
  off(channel, fn) {
    listeners = listeners.filter((entry) => entry.channel !== channel || (fn && entry.fn !== fn));
  },
  emit: (channel, payload, options) => void request("relay", { channel, payload, recipients: options?.recipients }),
};

listen("relay", ({ channel, payload, userId }) => {
  for (const entry of listeners) if (entry.channel === channel) entry.fn(payload, userId);
});

async function handle({ name, data, timeout }, userId) {
  return CONFIG.queries[name](data, world.generation >= 14 ? { timeout, user: game.users.get(userId) } : { timeout });
}

export async function query(user, name, data = {}, { timeout } = {}) {
  if (!name.includes(".") || !CONFIG.queries[name]) throw new Error(`User query '${name}' is not registered`);
  if (!user.active) throw new Error(`User [${user.id}] is not active`);
  const question = duplicate({ id: randomID(), name, data, timeout });
  if (user.isSelf) return handle(question, user.id);
  return new Promise((resolve, reject) => {
    asked.set(question.id, ({ result, error }) => (error ? reject(new Error(error)) : resolve(result)));
    if (timeout) setTimeout(() => reject(new Error("operation has timed out")), timeout);
    socket.emit("query", question, { recipients: [user.id] });
  });
}

socket.on("query", async (question, userId) => {
  const outcome = await handle(question, userId).then(
    (result) => ({ result }),
    (error) => ({ error: error.message }),
  );
  socket.emit("answer", { id: question.id, ...outcome }, { recipients: [userId] });
});
socket.on("answer", (answer) => asked.get(answer.id)?.(answer));
