/** Finds the open request that a chat message answers. */

/** @import { Answer, Option, RequestView, SheetCheck, View } from "../../../types/wire" */
/** @import { SeenMessage, SeenRoll } from "./message" */

import { NO_DIE } from "./lines.mjs";
import { mentions, nameIn, without, words } from "./words.mjs";

/** @typedef {{answer: Partial<Answer>} | {refusal: string}} Reading */

/**
 * What the sheets also call a check.
 * @type {Record<string, string[]>}
 */
const ALIASES = { fortitude: ["fort"], cmb: ["combat maneuver", "grapple"], initiative: ["init"] };

/**
 * @param {SeenMessage} message
 * @param {View} view
 * @param {RequestView[]} requests
 * @returns {(Reading & {request: RequestView}) | undefined}
 */
export function match(message, view, requests) {
  for (const request of requests) {
    const reading = message.roll ? readRoll(message, message.roll, view, request) : readChoice(message, view, request);
    if (reading) return { request, ...reading };
  }
}

/**
 * Those who may answer: its creature, the mount that rolls, or the members of its group.
 * @param {View} view
 * @param {RequestView} request
 */
function askees({ seats }, { who, roll }) {
  const members = seats.some(({ name }) => name === who) ? [] : seats.filter(({ waiting }) => waiting);
  return [who, roll?.sheet?.creature, ...members.map(({ name }) => name)].filter((name) => typeof name === "string");
}

/**
 * @param {string} text
 * @param {View} view
 */
function creatureIn(text, view) {
  const names = view.seats.map(({ name }) => name);
  return nameIn(text, names);
}

/**
 * @param {SeenMessage} message
 * @param {SeenRoll} thrown
 * @param {View} view
 * @param {RequestView} request
 * @returns {Reading | undefined}
 */
function readRoll({ speaker, text, check, character, whispered }, thrown, view, request) {
  const { roll } = request;
  const named = creatureIn(character ?? check ?? text, view);
  const roller = named ?? (character ? undefined : creatureIn(speaker, view));
  if (!roll || roll.blind || !roller || !askees(view, request).includes(roller)) return;

  const heading = check === null ? null : without(check, character ?? roller);
  const fromSheet = heading !== null && roll.sheet !== null && namesCheck(heading, roll.sheet);
  if (heading !== null && !fromSheet && !mentions(heading, request.title)) return;
  if (!thrown.faces.length) return fromSheet ? { refusal: NO_DIE } : undefined;
  if (thrown.dice !== roll.dice) return;

  const die = thrown.faces.reduce((sum, face) => sum + face, 0);
  // A sheet knows nothing of what the chase adds, so the server adds that to its total.
  if (fromSheet) return { answer: { die, sheet_total: thrown.total, private: whispered } };
  return { answer: { die, total: thrown.total === die ? null : thrown.total, private: whispered } };
}

/**
 * @param {string} heading
 * @param {SheetCheck} check
 */
function namesCheck(heading, { kind, name }) {
  const aliases = kind === "ability" ? [name.slice(0, 3)] : (ALIASES[name] ?? []);
  return [name, ...aliases].some((each) => mentions(heading, each));
}

/**
 * The whole message must be the answer, so that "don't push it" chooses nothing.
 * @param {SeenMessage} message
 * @param {View} view
 * @param {RequestView} request
 * @returns {Reading | undefined}
 */
function readChoice({ speaker, text }, view, request) {
  const names = askees(view, request);
  const said = names.filter((name) => mentions(text, name)).map((name) => without(text, name));
  if (names.includes(creatureIn(speaker, view))) said.unshift(words(text));
  const answer = said.map((each) => choose(each, request)).find(Boolean);
  return answer && { answer };
}

/**
 * @param {string} said An option, perhaps followed by a setting of one of the request's fields: "push climb".
 * @param {RequestView} request
 * @returns {Partial<Answer> | undefined}
 */
function choose(said, { options, fields }) {
  const parts = said.split(" ");
  for (let length = parts.length; length > 0; length--) {
    const [first, rest] = [parts.slice(0, length).join(" "), parts.slice(length).join(" ")];
    const option = /^\d+$/.test(first) ? options[Number(first) - 1] : optionCalled(first, options);
    if (!option) continue;
    if (!rest) return { option: option.id };
    for (const field of fields) {
      const setting = field.type === "select" && optionCalled(rest, field.options ?? []);
      if (setting) return { option: option.id, values: { [field.name]: setting.id } };
    }
  }
}

/**
 * By its label, or by first words that no other label starts with.
 * @param {string} said
 * @param {Option[]} options
 */
function optionCalled(said, options) {
  const starting = options.filter(({ label }) => `${words(label)} `.startsWith(`${said} `));
  return starting.length === 1 ? starting[0] : starting.find(({ label }) => words(label) === said);
}
