// Roll20's dice expressions, as far as a d20 game needs them.

import { randomInt } from "node:crypto";
import { runInThisContext } from "node:vm";
import { Refused } from "./schema.mjs";
import { newId } from "./world.mjs";

const DICE = /^(\d*)d(\d+)(?:k([hl])(\d+))?(?:c[sf][<>]?\d+)*/i;
const LABEL = /^\[([^[\]]*)\]/;
const MATHS = /^(?:\d+(?:\.\d+)?|[-+*/()]|(?:floor|ceil|round|abs)(?=\())/;

export class Dice {
  queued = [];

  face(sides) {
    if (!Number.isInteger(sides) || sides < 1) throw new Refused(`no die has ${sides} sides`);
    const face = this.queued.shift() ?? randomInt(sides) + 1;
    if (face > sides) throw new Refused(`the queued ${face} is not on a d${sides}`);
    return face;
  }

  pool([, count, sides, keep, kept]) {
    const results = Array.from({ length: Number(count || 1) }, () => ({ v: this.face(Number(sides)) }));
    const best = results.toSorted((a, b) => (keep === "h" ? b.v - a.v : a.v - b.v));
    if (keep) for (const result of best.slice(Number(kept))) result.d = true;
    return { type: "R", dice: results.length, sides: Number(sides), mods: {}, results };
  }

  /** Only `/roll` allows a comment after the expression. */
  roll(expression, { comment = false } = {}) {
    const [rolls, sum] = [[], []];
    let rest = expression.replace("&{tracker}", "").trim();
    while (rest) {
      const [dice, label, maths] = [DICE, LABEL, MATHS].map((pattern) => rest.match(pattern));
      if (dice) {
        rolls.push(this.pool(dice));
        sum.push(rolls.at(-1).results.reduce((total, die) => total + (die.d ? 0 : die.v), 0));
      } else if (label) {
        rolls.push({ type: "L", text: label[1] });
      } else if (maths) {
        if (rolls.at(-1)?.type !== "M") rolls.push({ type: "M", expr: "" });
        rolls.at(-1).expr += maths[0];
        sum.push(/^[a-z]/.test(maths[0]) ? `Math.${maths[0]}` : maths[0].replace(/^0+(?=\d)/, ""));
      } else if (comment) {
        rolls.push({ type: "C", text: ` ${rest}` });
        break;
      } else {
        throw new Refused(`malformed roll: ${expression}`);
      }
      rest = rest.slice((dice ?? label ?? maths)[0].length).trimStart();
    }
    return { type: "V", rolls, resultType: "sum", total: total(sum, expression) };
  }

  /** Replaces each `[[ ]]` with `$[[n]]`. A nested roll takes its number before the roll around it. */
  inline(text) {
    const inlinerolls = [];
    const open = [""];
    let label = false;
    for (let at = 0; at < text.length; at++) {
      const pair = text.slice(at, at + 2);
      if (pair === "[[") {
        open.push("");
        at++;
      } else if (pair === "]]" && open.length > 1 && !label) {
        const expression = open.pop();
        const results = this.roll(expression);
        inlinerolls.push({ expression, results, rollid: newId(), signature: newId() });
        open[open.length - 1] += open.length > 1 ? results.total : `$[[${inlinerolls.length - 1}]]`;
        at++;
      } else {
        if (open.length > 1 && "[]".includes(text[at])) label = text[at] === "[";
        open[open.length - 1] += text[at];
      }
    }
    if (open.length > 1) throw new Refused(`unclosed [[ in: ${text.slice(0, 200)}`);
    return { content: open[0], inlinerolls };
  }
}

function total(terms, expression) {
  try {
    // The terms are only numbers, operators and Math functions.
    const value = runInThisContext(`(${terms.join(" ")})`);
    if (Number.isFinite(value)) return value;
  } catch {}
  throw new Refused(`malformed roll: ${expression}`);
}
