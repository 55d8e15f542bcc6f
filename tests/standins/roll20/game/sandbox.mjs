// One run of a Mod script, from its start until it is stopped or dies.

import { setImmediate as microtasks } from "node:timers/promises";
import { createContext, runInContext, Script } from "node:vm";
import { globalsOf, wrap } from "./globals.mjs";
import { Refused } from "./schema.mjs";

const WATCHDOG = { timeout: 5000 };
const MOST_STEPS = 20000;
const WORK = new Script("globalThis[Symbol.for('work')]()");
// V8 gives every context these; and `advance` must move the script's clock along with its timers.
const PREPARE = `(now) => {
  delete globalThis.console;
  delete globalThis.WebAssembly;
  globalThis.Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : [now()])); }
    static now() { return now(); }
  };
  return { parse: JSON.parse, list: (items) => [...items] };
}`;

function checkPlain(value, path) {
  if (value === null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value)) return;
  if (!/^\[object (Object|Array)\]$/.test(Object.prototype.toString.call(value))) {
    throw new Refused(`${path} is not plain JSON: ${String(value)}`);
  }
  for (const [key, inner] of Object.entries(value)) checkPlain(inner, `${path}.${key}`);
}

export class Sandbox {
  alive = true;
  handlers = [];
  queue = [];
  timers = new Map();
  lastTimer = 0;
  wrappers = new WeakMap();

  /** `game` gives `world`, `chat`, `logs`, `now()`, `post(message)` and `died(reason)`. */
  constructor(game, source) {
    Object.assign(this, game);
    this.context = createContext(globalsOf(this));
    this.realm = runInContext(PREPARE, this.context)(this.now);
    this.list = this.realm.list;
    Object.assign(this.context, { state: this.realm.parse(this.world.state), globalconfig: this.copy({}) });
    this.soon(() => runInContext(source, this.context, { filename: "mod-script.js" }));
    // A script that listens before `ready` hears of every object that the game already has.
    for (const record of this.world.objects.values()) this.emit(`add:${record._type}`, record);
    this.emit("ready");
  }

  copy(value) {
    return typeof value === "object" ? this.realm.parse(JSON.stringify(value)) : value;
  }

  heard({ id: _id, noarchive: _noarchive, ...message }) {
    return this.copy(message);
  }

  stop() {
    this.alive = false;
    this.queue = [];
    this.timers.clear();
  }

  die(error) {
    if (this.alive) this.died(error?.stack ?? String(error));
    this.stop();
  }

  /** A refusal is fatal but never thrown, because no try/catch saves a script in Roll20. */
  guarded(functions) {
    const guard =
      (work) =>
      (...args) => {
        try {
          if (this.alive) return work(...args);
        } catch (error) {
          this.die(error);
        }
      };
    return Object.fromEntries(Object.entries(functions).map(([name, work]) => [name, guard(work)]));
  }

  soon(work) {
    if (this.alive) this.queue.push(work);
  }

  dispatch(event, ...args) {
    for (const { handler } of this.handlers.filter((each) => each.event === event)) handler(...args);
  }

  emit(event, record, previous) {
    this.soon(() => this.dispatch(event, record && wrap(this, record), previous && this.copy(previous)));
  }

  hear(message) {
    this.soon(() => this.dispatch("chat:message", this.heard(message)));
  }

  schedule(work, delay, repeats) {
    const wait = Math.max(Number(delay) || 0, repeats ? 1 : 0);
    this.timers.set(++this.lastTimer, { id: this.lastTimer, work, due: this.now() + wait, every: repeats && wait });
    return this.lastTimer;
  }

  get nextTimer() {
    return [...this.timers.values()].sort((a, b) => a.due - b.due)[0];
  }

  dueWork() {
    const timer = this.nextTimer;
    if (!timer || timer.due > this.now()) return undefined;
    if (timer.every) timer.due = this.now() + timer.every;
    else this.timers.delete(timer.id);
    return timer.work;
  }

  evaluate(source) {
    return runInContext(source, this.context, WATCHDOG);
  }

  /** Runs all that is waiting, then saves `state`. */
  async settle() {
    try {
      for (let steps = 0; this.alive; steps++) {
        await microtasks();
        const work = this.queue.shift() ?? this.dueWork();
        if (!work) break;
        if (steps > MOST_STEPS) throw new Refused("possible infinite loop");
        this.context[Symbol.for("work")] = work;
        WORK.runInContext(this.context, WATCHDOG);
      }
      if (!this.alive) return;
      checkPlain(this.context.state, "state");
      this.world.state = JSON.stringify(this.context.state);
    } catch (error) {
      this.die(error);
    }
  }
}
