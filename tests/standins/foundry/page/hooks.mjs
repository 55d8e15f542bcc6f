const entries = new Set();
let lastId = 0;

function run(hook, args, cancellable) {
  for (const entry of [...entries].filter((candidate) => candidate.hook === hook)) {
    if (entry.once) entries.delete(entry);
    try {
      if (entry.fn(...args) === false && cancellable) return false;
    } catch (error) {
      console.error(`Error in ${hook} hook: ${error.stack}`);
    }
  }
  return true;
}

export const Hooks = {
  on(hook, fn, { once = false } = {}) {
    if (hook === "renderChatMessage") console.error("The renderChatMessage hook is deprecated");
    entries.add({ hook, fn, once, id: ++lastId });
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, which) {
    for (const entry of entries) if (entry.hook === hook && [entry.fn, entry.id].includes(which)) entries.delete(entry);
  },
  call: (hook, ...args) => run(hook, args, true),
  callAll: (hook, ...args) => run(hook, args, false),
};
