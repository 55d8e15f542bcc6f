import { mergeObject } from "./objects.mjs";

export const instances = new Map();
let lastId = 0;
let topLayer = 100;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function lineage(type) {
  return type === ApplicationV2 ? [type] : [...lineage(Object.getPrototypeOf(type)), type];
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    actions: {},
    window: { title: "", contentClasses: [] },
    position: { width: "auto", height: "auto" },
  };

  #element = null;
  #queue = Promise.resolve();

  constructor(options = {}) {
    super();
    const layers = [...lineage(this.constructor).map((type) => type.DEFAULT_OPTIONS), options];
    const merged = layers.reduce((all, layer) => mergeObject(all, layer), {});
    merged.classes = [...new Set(layers.flatMap((layer) => layer.classes ?? []))];
    merged.id = merged.id.replace("{id}", ++lastId);
    this.options = Object.freeze(merged);
    this.position = { ...merged.position };
  }

  get id() {
    return this.options.id;
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get rendered() {
    return Boolean(this.#element);
  }
  get window() {
    const part = (name) => this.#element?.querySelector(`.window-${name}`);
    return { header: part("header"), title: part("title"), content: part("content") };
  }

  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result.then(() => this);
  }

  #announce(event, ...args) {
    for (const type of lineage(this.constructor).reverse()) Hooks.callAll(`${event}${type.name}`, this, ...args);
    this.dispatchEvent(new Event(event));
  }

  render(given = {}) {
    return this.#inTurn(async () => {
      const options = { ...(given === true ? { force: true } : given), isFirstRender: !this.rendered };
      if (options.isFirstRender && !options.force) return;
      if (!this._renderHTML || !this._replaceHTML)
        throw new Error(`${this.constructor.name} needs _renderHTML and _replaceHTML`);
      const context = await this._prepareContext(options);
      const result = await this._renderHTML(context, options);
      this.#element ??= this.#frame();
      this._replaceHTML(result, this.window.content, options);
      if (options.window?.title) this.window.title.textContent = options.window.title;
      if (options.isFirstRender) {
        document.getElementById(this.id)?.remove();
        document.body.append(this.#element);
        instances.set(this.id, this);
        await this._onFirstRender(context, options);
      }
      this.setPosition(options.position);
      if (options.force) this.bringToFront();
      await this._onRender(context, options);
      this.#announce("render", this.#element, context, options);
    });
  }

  #frame() {
    const { tag, classes, window: settings, actions } = this.options;
    const close = element("button", { type: "button", className: "header-control", ariaLabel: "Close Window" }, "×");
    close.dataset.action = "close";
    const title = element("h1", { className: "window-title" }, this.title);
    const frame = element(
      tag,
      { id: this.id, className: ["application", ...classes].join(" ") },
      element("header", { className: "window-header" }, title, close),
      element("section", { className: ["window-content", ...settings.contentClasses].join(" ") }),
    );
    // Any `data-action="close"` closes the window, even one in a module's own content.
    frame.addEventListener("click", (event) => {
      const target = event.target.closest("[data-action]");
      const action = actions[target?.dataset.action];
      if (target?.dataset.action === "close") this.close();
      else (action?.handler ?? action)?.call(this, event, target);
    });
    return frame;
  }

  setPosition(position = {}) {
    const { style } = this.#element;
    Object.assign(this.position, position);
    const apply = (key) => {
      style[key] = this.position[key] === "auto" ? "" : `${this.position[key]}px`;
    };
    for (const key of ["width", "height"]) apply(key);
    const [spareX, spareY] = [innerWidth - this.#element.offsetWidth, innerHeight - this.#element.offsetHeight];
    this.position.left = Math.max(0, Math.min(this.position.left ?? spareX / 2, spareX));
    this.position.top = Math.max(0, Math.min(this.position.top ?? spareY / 2, spareY));
    for (const key of ["left", "top"]) apply(key);
    return this.position;
  }

  bringToFront() {
    this.#element.style.zIndex = ++topLayer;
  }

  close(options = {}) {
    return this.#inTurn(async () => {
      if (!this.rendered) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  async _prepareContext() {
    return {};
  }
  async _onFirstRender() {}
  async _onRender() {}
  async _preClose() {}
  _onClose() {}
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"], position: { width: 400 } };

  async _renderHTML() {
    const { content = "", buttons, submit } = this.options;
    if (!buttons?.length) throw new Error("A dialog needs at least one button");
    const footer = element("footer", { className: "form-footer" });
    for (const { action, label, callback } of buttons) {
      const button = element("button", { type: "submit" }, game.i18n.localize(label));
      button.dataset.action = action;
      button.addEventListener("click", async (event) => {
        event.preventDefault();
        await submit?.((await callback?.(event, button, this)) ?? action, this);
        this.close();
      });
      footer.append(button);
    }
    return element(
      "form",
      {},
      element("div", { className: "dialog-content", innerHTML: content.innerHTML ?? content }),
      footer,
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }
  async _onFirstRender() {
    this.element.show();
  }

  static wait({ rejectClose = false, render, close, ...options }) {
    return new Promise((resolve, reject) => {
      const dialog = new DialogV2({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) =>
        rejectClose ? reject(new Error("The dialog was dismissed")) : resolve(close?.(event, dialog) ?? null),
      );
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }) {
    const button = (action, label, own) => ({ action, label, callback: () => action === "yes", ...own });
    return DialogV2.wait({ ...options, buttons: [button("yes", "Yes", yes), button("no", "No", no)] });
  }

  static prompt({ ok, buttons = [], ...options }) {
    return DialogV2.wait({ ...options, buttons: [{ action: "ok", label: "Confirm", ...ok }, ...buttons] });
  }

  static input({ ok, ...options }) {
    const read = ({ type, checked, value }) =>
      ({ checkbox: checked, number: value ? Number(value) : null })[type] ?? value;
    const isField = ({ name, type, checked }) => name && (type !== "radio" || checked);
    const callback = (_, { form }) =>
      Object.fromEntries([...form.elements].filter(isField).map((f) => [f.name, read(f)]));
    return DialogV2.prompt({ ...options, ok: { callback, ...ok } });
  }
}
