// Turns text, typed or sent by a script, into chat messages.

import { Refused } from "./schema.mjs";
import { newId } from "./world.mjs";

const COMMANDS = {
  r: "rollresult",
  roll: "rollresult",
  gr: "gmrollresult",
  gmroll: "gmrollresult",
  w: "whisper",
  em: "emote",
  me: "emote",
  desc: "desc",
  direct: "general",
};

export class Chat {
  /** The prompts of the last line's roll queries. */
  asked = [];

  constructor(world, dice, limit) {
    Object.assign(this, { world, dice, limit });
  }

  /** `user` is `{selected, answers, target}` for typed text. A script has no user to ask. */
  parse(sender, text, user) {
    let expanded = this.attributes(user ? this.macros(text) : text, user);
    if (user) expanded = this.queries(expanded, [...user.answers]);
    const raw = expanded.match(/[@%?]\{.{0,60}/);
    if (raw) throw new Refused(`raw chat syntax: ${raw[0]}`);
    // A newline starts a new message, so the second line of a whisper is public.
    const lines = expanded.replace(/\{\{.*?\}\}/gs, (field) => field.replaceAll("\n", "<br>")).split("\n");
    return lines.filter((line) => line.trim()).map((line) => this.line(sender, line, user));
  }

  macros(text) {
    const named = (name) => this.world.all("macro").find((macro) => macro.name === name);
    return text.replace(/(?<=^|\s)#(\S+)/g, (call, name) => named(name)?.action ?? call);
  }

  attributes(text, user) {
    return text.replace(/@\{([^{}|]+)\|([^{}]+)\}/g, (call, owner, rest) => {
      const parts = rest.split("|");
      const part = parts.at(-1) === "max" ? parts.pop() : "current";
      const name = parts.at(-1);
      const token = this.world.get("graphic", { selected: user?.selected[0], target: user?.target }[owner]);
      if (token && name === "token_id") return token._id;
      if (token && name === "token_name") return token.name;
      const character = token?.represents ?? this.world.all("character").find((each) => each.name === owner)?._id;
      const value = name === "character_id" ? character : this.world.value(character, name, part);
      if (value === undefined) throw new Refused(`nothing found for ${call}`);
      return value;
    });
  }

  /** One prompt is asked once. A drop-down takes only its own labels or values. */
  queries(text, answers) {
    const given = new Map();
    const filled = text.replace(/\?\{([^}]*)\}/g, (_, query) => {
      const [prompt, ...options] = query.split("|");
      if (!given.has(prompt)) given.set(prompt, answer(prompt, options, answers.shift()));
      return given.get(prompt);
    });
    this.asked = [...given.keys()];
    if (answers.length) throw new Refused(`nothing asked for the answers ${answers}`);
    return filled;
  }

  line(sender, line, user) {
    const [, command, rest] = line.match(/^\/(\S*)\s*(.*)$/s) ?? [line, undefined, line];
    if (command !== undefined && !Object.hasOwn(COMMANDS, command)) throw new Refused(`unknown command /${command}`);
    const message = { ...sender, type: COMMANDS[command] ?? (line.startsWith("!") ? "api" : "general") };
    let body = rest;
    if (message.type === "whisper") {
      const [, quoted, bare, words] = rest.match(/^(?:"([^"]+)"|(\S+))\s+(.*)$/s) ?? [];
      if (words === undefined) throw new Refused(`malformed whisper: ${line}`);
      Object.assign(message, this.recipient(quoted ?? bare, Boolean(quoted)));
      body = words;
    }
    body = body.replace(/&\{template:([^}]+)\}/, (_, name) => {
      message.rolltemplate = name;
      return "";
    });
    const { content, inlinerolls } = this.dice.inline(body);
    if (inlinerolls.length) message.inlinerolls = inlinerolls;
    if (message.type.endsWith("rollresult")) {
      message.origRoll = content.replace(/\$\[\[(\d+)\]\]/g, (_, n) => inlinerolls[n].results.total);
      message.content = JSON.stringify(this.dice.roll(message.origRoll, { comment: true }));
    } else {
      message.content = content.slice(0, this.limit);
    }
    if (message.type === "api" && user?.selected.length) {
      message.selected = user.selected.map((_id) => ({ _id, _type: this.world.objects.get(_id)._type }));
    }
    return { ...message, id: newId(), noarchive: false };
  }

  /** Without quotes, the first name that starts so gets the whisper. */
  recipient(name, exact) {
    const wanted = name.toLowerCase();
    if (wanted === "gm") return { target: "gm", target_name: "GM" };
    const fits = (other) => (exact ? other.toLowerCase() === wanted : other.toLowerCase().startsWith(wanted));
    const player = this.world.all("player").find((each) => fits(each._displayname));
    if (player) return { target: player._id, target_name: player._displayname };
    const character = this.world.all("character").find((each) => fits(each.name));
    if (character) return { target: character.controlledby || "gm", target_name: character.name };
    throw new Refused(`no player or character is called ${name}`);
  }

  /** The players to whom a message is shown. */
  audience({ type, playerid, target = "gm" }) {
    const players = this.world.all("player").map((player) => player._id);
    if (type === "api") return [];
    if (!["whisper", "gmrollresult"].includes(type) || target === "all") return players;
    const targets = [playerid, ...(target === "gm" ? this.world.gms : target.split(","))];
    return players.filter((id) => targets.includes(id));
  }
}

function answer(prompt, options, given) {
  if (options.length < 2) return String(given ?? options[0] ?? "");
  const pairs = options.map((option) => option.split(/,(.*)/s, 2).map((part) => part.trim()));
  const pair = given === undefined ? pairs[0] : pairs.find((each) => each.includes(String(given)));
  if (!pair) throw new Refused(`"${prompt}" does not offer ${given}, only ${options.join(" | ")}`);
  return pair.at(-1);
}
