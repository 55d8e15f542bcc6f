import { Document } from "./document.mjs";
import { mergeObject } from "./objects.mjs";
import { query } from "./sockets.mjs";

const AsyncFunction = (async () => {}).constructor;
const LOWEST_ROLE = { MACRO_SCRIPT: 1, QUERY_USER: 1, MESSAGE_WHISPER: 1, DRAWING_CREATE: 2, JOURNAL_CREATE: 2 };

export const plainDocument = (documentName) => Object.assign(class extends Document {}, { documentName });

export class User extends Document {
  static documentName = "User";
  active = false;
  viewedScene = null;
  targets = new Set();

  prepareData() {
    this.character = game.actors.get(this._source.character) ?? null;
  }
  get isGM() {
    return this.role >= 3;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  can(permission) {
    return this.role >= (LOWEST_ROLE[permission] ?? 3);
  }
  hasPermission(permission) {
    return this.can(permission);
  }
  query(name, data, options) {
    return query(this, name, data, options);
  }

  async assignHotbarMacro(macro, slot) {
    let free = 1;
    while (this.hotbar[free]) free++;
    return this.update(macro ? { [`hotbar.${slot ?? free}`]: macro.id } : { [`hotbar.-=${slot}`]: null });
  }
}

export class Folder extends Document {
  static documentName = "Folder";
  get contents() {
    return game.collections.get(this.type).filter((doc) => doc._source.folder === this.id);
  }
}

export class Macro extends Document {
  static documentName = "Macro";

  async execute(scope = {}) {
    if (!this.visible) return void ui.notifications.warn(`You may not execute the macro "${this.name}".`);
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = ChatMessage.getSpeaker();
    const token = canvas.tokens.get(speaker.token) ?? null;
    const { character } = game.user;
    const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}

export class Actor extends Document {
  static documentName = "Actor";

  prepareData() {
    this.statuses = new Set(this.effects.contents.flatMap((e) => (e.disabled ? [] : e.statuses)));
  }
  get isToken() {
    return Boolean(this.parent);
  }
  get token() {
    return this.parent;
  }
  getRollData() {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const isMine = (token) => (this.isToken ? token === this.token : token.actorId === this.id);
    const tokens = canvas.scene?.tokens.filter((token) => isMine(token) && (!linked || token.actorLink)) ?? [];
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data = {}, options = {}) {
    const base = { name: this.name, ...this.prototypeToken, actorId: this.id };
    return new TokenDocument(mergeObject(base, data, { inplace: false }), options);
  }
}

export class Item extends Document {
  static documentName = "Item";
  get actor() {
    return this.parent;
  }
}

export class Combat extends Document {
  static documentName = "Combat";

  prepareData() {
    this.scene = game.scenes.get(this._source.scene) ?? null;
  }
  get turns() {
    return this.combatants.contents.sort((a, b) => (b.initiative ?? -999) - (a.initiative ?? -999));
  }
  get combatant() {
    return this.turns[this.turn];
  }
  get started() {
    return this.round > 0;
  }
  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }
}

export class Combatant extends Document {
  static documentName = "Combatant";

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? null;
  }
  get name() {
    return this.token?.name ?? "";
  }
}
