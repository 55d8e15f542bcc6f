import { world } from "./connection.mjs";
import { Document } from "./document.mjs";

const MODE_OPTION = world.generation >= 14 ? "messageMode" : "rollMode";
const MODES =
  world.generation >= 14 ? ["public", "gm", "blind", "self", "ic"] : ["publicroll", "gmroll", "blindroll", "selfroll"];

function applyMode(data, wanted) {
  const mode = wanted === "roll" ? game.settings.get("core", MODE_OPTION) : wanted;
  const index = MODES.indexOf(mode);
  if (index < 0) throw new Error(`"${mode}" is not a ${MODE_OPTION} in Foundry ${world.generation}`);
  const gms = data.whisper?.length ? data.whisper : ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  return Object.assign(data, { whisper: [[], gms, gms, [game.userId], []][index], blind: index === 2 });
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  _load(source) {
    source.rolls = source.rolls.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    source.whisper = source.whisper.map((user) => user.id ?? user);
    source.author = source.author?.id ?? source.author ?? game.userId;
    super._load(source);
  }

  prepareData() {
    this.rolls = this._source.rolls.map(Roll.fromJSON);
  }

  /** On 13 a `messageMode` is ignored, so the message goes out in public. */
  _preCreate(options) {
    if (world.generation >= 14 && options.rollMode) throw new Error("rollMode is deprecated in favour of messageMode");
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("A message's rolls must be evaluated");
    const applies = options[MODE_OPTION] && (this.isRoll || world.generation >= 14);
    if (applies) this._load(applyMode(this._source, options[MODE_OPTION]));
  }

  get isRoll() {
    return this.rolls.length > 0;
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get alias() {
    return this.speaker.alias ?? this.author?.name;
  }
  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }
  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  static getWhisperRecipients(name) {
    if (/^(gm|dm)$/i.test(name)) return game.users.filter((user) => user.isGM);
    return game.users.filter((user) => (/^players$/i.test(name) ? !user.isGM : user.name === name));
  }

  static getSpeaker({ token, actor, alias } = {}) {
    const assumed = actor ? actor.token : canvas.tokens.controlled[0];
    const doc = (token ?? assumed)?.document ?? token ?? assumed;
    const speaking = doc?.actor ?? actor ?? game.user.character;
    return {
      scene: (doc?.parent ?? canvas.scene)?.id ?? null,
      token: doc?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? (doc ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }
}

ChatMessage[world.generation >= 14 ? "applyMode" : "applyRollMode"] = applyMode;
