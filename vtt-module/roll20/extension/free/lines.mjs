/** What Hotfoot says in the chat of a free game. */

/** @import { Option, RequestView, RollPrompt, Summary, View } from "../../../types/wire" */

/** Starts every line, so that none is a command and Hotfoot knows its own. */
export const MARK = "»";

/**
 * Roll20 would otherwise run rolls, attributes, macros and markdown that it finds in a name.
 * @param {string} text
 */
export function chatLine(text) {
  const flat = text.replace(/\s+/g, " ");
  return `${MARK} ${flat.replace(/[<>"'@{}|[\]*&()%?^#$`\\]/g, (sign) => `&#${sign.charCodeAt(0)};`)}`;
}

/** @param {View} view */
export function introduction(view) {
  return [`${view.name}: answer in chat. Speak as your character, or add its name to your answer or roll.`];
}

/** @param {Summary} summary */
export function summaryLines({ title, lines }) {
  return [title, ...lines];
}

/** @param {RequestView} request */
export function requestLines({ who, title, roll, options, fields }) {
  const heading = who && !title.includes(who) ? `${who}: ${title}` : title;
  if (roll) return [`${heading}. ${howToRoll(roll)}`];
  const extras = fields.flatMap(({ type, label, options = [], default: usual }) => {
    if (type !== "select" || options.length < 2) return [];
    const preset = options.find(({ id }) => id === usual)?.label;
    return [`${label}: ${preset}, unless you add another to your answer: ${options.map(described).join("; ")}.`];
  });
  const numbered = options.map((option, index) => `${index + 1} ${described(option)}`);
  return [`${heading}. Type a word or number: ${numbered.join("; ")}.`, ...extras];
}

/** @param {Option} option */
function described({ label, badge, hint }) {
  return [label, badge, hint && `(${hint})`].filter(Boolean).join(" ");
}

/** @param {RollPrompt} roll */
function howToRoll({ dice, bonus, dc, sheet, blind }) {
  if (blind) return "The GM rolls this in secret.";
  const added = bonus ? ` and Hotfoot adds ${bonus > 0 ? "+" : ""}${bonus}` : "";
  return `${dc === null ? "" : `DC ${dc}. `}Type /roll ${dice}${added}${sheet ? ", or roll it from your sheet" : ""}.`;
}

export const NO_DIE = "No die was rolled, and taking 10 or 20 does not count here. Roll again with the die.";
