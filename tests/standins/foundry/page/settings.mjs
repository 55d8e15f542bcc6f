import { listen, request, world } from "./connection.mjs";
import { Collection, deepClone } from "./objects.mjs";

const registered = new Map();

function definition(namespace, key) {
  const found = registered.get(`${namespace}.${key}`);
  if (!found) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return found;
}

export const settings = {
  settings: registered,
  menus: new Map(),

  get storage() {
    const entries = Object.entries(world.settings).map(([id, value]) => [id, { key: id.split("@")[0], value }]);
    return new Map([
      ["client", localStorage],
      ["world", new Collection(entries)],
    ]);
  },

  register(namespace, key, data) {
    const scope = data.scope ?? "client";
    if (!["client", "world", "user"].includes(scope)) throw new Error(`Unknown setting scope ${scope}`);
    registered.set(`${namespace}.${key}`, { ...data, namespace, key, scope, id: `${namespace}.${key}` });
  },

  registerMenu(namespace, key, data) {
    if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu's type must be an ApplicationV2 subclass");
    }
    settings.menus.set(`${namespace}.${key}`, data);
  },

  get(namespace, key) {
    const { id, scope, type, default: fallback } = definition(namespace, key);
    const stored =
      scope === "client"
        ? JSON.parse(localStorage.getItem(id))
        : world.settings[scope === "user" ? `${id}@${game.userId}` : id];
    const value = deepClone(stored ?? fallback ?? null);
    return value !== null && [String, Number, Boolean].includes(type) ? type(value) : value;
  },

  async set(namespace, key, value) {
    const { id, scope, onChange } = definition(namespace, key);
    if (value === undefined) throw new Error(`"${id}" cannot be set to undefined`);
    if (scope === "client") {
      localStorage.setItem(id, JSON.stringify(value));
      onChange?.(settings.get(namespace, key));
      Hooks.callAll("clientSettingChanged", id, value, {});
    } else {
      if (!game.ready) throw new Error("A world setting may not be set before the game is ready");
      await request("setting", { key: id, value, user: scope === "user" ? game.userId : null });
    }
    return value;
  },
};

listen("setting", ({ key, value, user, userId }) => {
  const id = user ? `${key}@${user}` : key;
  if (JSON.stringify(world.settings[id]) === JSON.stringify(value)) return;
  const isNew = !(id in world.settings);
  world.settings[id] = value;
  if (!user || user === game.userId) registered.get(key)?.onChange?.(deepClone(value), {}, userId);
  if (isNew) Hooks.callAll("createSetting", { key, value, user }, {}, userId);
  else Hooks.callAll("updateSetting", { key, value, user }, { value: JSON.stringify(value) }, {}, userId);
});
