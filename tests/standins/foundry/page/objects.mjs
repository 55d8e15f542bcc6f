// Exposed whole as `foundry.utils`.

const isPlain = (value) => value?.constructor === Object;

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlain(value) ? Object.fromEntries(Object.entries(value).map(([k, v]) => [k, deepClone(v)])) : value;
}

export const duplicate = (value) => JSON.parse(JSON.stringify(value));
export const isEmpty = (value) => value == null || (value.size ?? Object.keys(value).length) === 0;
export const getProperty = (object, path) => path.split(".").reduce((inner, key) => inner?.[key], object);
export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let inner = object;
  for (const key of keys) {
    inner[key] ??= {};
    inner = inner[key];
  }
  inner[last] = value;
}

/** Dotted keys expand at every depth, which mangles a flag keyed by UUID. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  const flatten = ([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
      : [[key, value]];
  return Object.fromEntries(Object.entries(object).flatMap(flatten));
}

export function mergeObject(original, other = {}, { inplace = true, overwrite = true } = {}) {
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (isPlain(value) && isPlain(target[key])) mergeObject(target[key], value, { overwrite });
    else if (overwrite || !(key in target)) target[key] = value;
  }
  return target;
}

export function diffObject(original, other) {
  const changed = {};
  for (const [key, value] of Object.entries(other)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) changed[key] = null;
    } else if (isPlain(value) && isPlain(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) changed[key] = inner;
    } else if (value !== undefined && JSON.stringify(value) !== JSON.stringify(original[key])) changed[key] = value;
  }
  return changed;
}

export function randomID(length = 16) {
  const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from({ length }, () => alphabet[Math.floor(Math.random() * alphabet.length)]).join("");
}

export const isNewerVersion = (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0;

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
export const getRoute = (path) => `/${path.replace(/^\/+|\/+$/g, "")}`;

export function debounce(callback, delay) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(callback, delay, ...args);
  };
}

/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  map(convert) {
    return this.contents.map(convert);
  }
  some(test) {
    return this.contents.some(test);
  }
  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }
  forEach(visit) {
    for (const value of this) visit(value);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
}
