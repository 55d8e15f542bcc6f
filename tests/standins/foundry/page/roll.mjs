import { standIn } from "./connection.mjs";
import { getProperty } from "./objects.mjs";

const DIE = /(\d*)d(\d+)(k[hl])?/gi;

function face(faces) {
  const result = standIn.faces.shift() ?? 1 + Math.floor(Math.random() * faces);
  if (result < 1 || result > faces) throw new Error(`A d${faces} cannot show the queued ${result}`);
  return result;
}

function arithmetic(expression) {
  const bare = expression.replace(/floor|ceil|min|max|abs|round/g, "");
  if (!/^[\d\s+\-*/().,]+$/.test(bare)) throw new Error(`Unresolved term in roll formula "${expression}"`);
  return new Function(`return ${expression.replace(/[a-z]+/g, "Math.$&").replace(/[+-]/g, " $& ")}`)();
}

export class Roll {
  constructor(formula, data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string");
    this.formula = formula.replace(/@([\w.]+)/g, (_, path) => getProperty(data, path) ?? 0);
    Object.assign(this, { data, options, dice: [], total: undefined, _evaluated: false });
  }

  get #expression() {
    return this.formula.replace(/\[[^\]]*\]/g, "");
  }
  get isDeterministic() {
    return !this.#expression.match(DIE);
  }

  #throwDice(number, faces, keep) {
    const values = Array.from({ length: number }, () => face(faces));
    const kept = keep ? values.indexOf(keep === "kh" ? Math.max(...values) : Math.min(...values)) : null;
    const results = values.map((result, index) => ({ result, active: kept === null || index === kept }));
    const total = results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
    this.dice.push({ number, faces, results, total });
    return total;
  }

  #settle() {
    if (this._evaluated) throw new Error("This Roll has already been evaluated and is now immutable");
    this.result = this.#expression.replace(DIE, (_, n, faces, keep) =>
      this.#throwDice(Number(n || 1), Number(faces), keep),
    );
    return Object.assign(this, { total: arithmetic(this.result), _evaluated: true });
  }

  async evaluate(options = {}) {
    if ("async" in options) throw new Error("The async option of Roll#evaluate has been removed");
    return this.#settle();
  }

  async roll(options) {
    return this.evaluate(options);
  }

  evaluateSync() {
    if (!this.isDeterministic) throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    return this.#settle();
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const message = new ChatMessage({ content: String(this.total), ...messageData, rolls: [this] });
    message._preCreate({ [game.release.generation >= 14 ? "messageMode" : "rollMode"]: "roll", ...options });
    return create ? ChatMessage.create(message.toObject()) : message.toObject();
  }

  toJSON() {
    const { formula, options, dice, total, _evaluated } = this;
    return { class: this.constructor.name, formula, options, terms: dice, total, evaluated: _evaluated };
  }

  static fromData({ class: name, formula, options, terms, total, evaluated }) {
    const RollClass = CONFIG.Dice.rolls.find((candidate) => candidate.name === name);
    return Object.assign(new RollClass(formula, {}, options), { dice: terms, total, _evaluated: evaluated });
  }

  static fromJSON(json) {
    return Roll.fromData(JSON.parse(json));
  }

  static validate(formula) {
    try {
      return Number.isFinite(arithmetic(new Roll(formula).#expression.replace(DIE, "1")));
    } catch {
      return false;
    }
  }
}
