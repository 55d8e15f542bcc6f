/** The groups of a pursuit or race while it is being set up: who is in which, and which is the players'. */

/** @import { Seat } from "../../types/wire" */
/** @import { Cast, Member } from "../cast.mjs" */
/** @import { Candidate } from "../host.mjs" */
/** @import { Route } from "./route.mjs" */

import { given } from "../keys.mjs";
import { t } from "../text.mjs";
import { readRoute, writeRoute } from "./route.mjs";

/**
 * @typedef {object} Group
 * @property {number} id
 * @property {Record<string, any>} keys As in a scenario file, without its members and route.
 * @property {Route | null} route A racer's own.
 * @property {Member | null} banner The former member whose token stands for all the others.
 */

/** @param {Candidate | null} candidate */
export function owned(candidate) {
  return Boolean(candidate?.seat.owners?.length);
}

export class Groups {
  /** @type {Group[]} */
  all = [];
  /** @type {Map<Member, Group>} */
  #homes = new Map();
  /**
   * The players' group, once the GM has named it.
   * @type {Group | null}
   */
  #named = null;
  #made = 0;

  /**
   * @param {Cast} cast
   * @param {boolean} race
   */
  constructor(cast, race) {
    this.cast = cast;
    this.race = race;
  }

  /** @param {Record<string, any>[]} written A scenario's `groups`. */
  load(written) {
    this.cast.load(written.flatMap(({ members }) => members));
    const waiting = [...this.cast.members];
    for (const { members, route, ...keys } of written)
      this.add(keys, waiting.splice(0, members.length)).route = route ? readRoute(route) : null;
  }

  /**
   * @param {Record<string, any>} keys
   * @param {Member[]} members With none, it gets one to be named.
   */
  add(keys, members = []) {
    /** @type {Group} */
    const group = { id: this.#made++, keys, route: null, banner: null };
    this.all.push(group);
    for (const member of members.length ? members : [this.cast.add()]) this.put(member, group);
    return group;
  }

  /** @param {Group} group */
  remove(group) {
    this.scatter(group);
    for (const member of this.members(group)) this.cast.remove(member);
    this.all = this.all.filter((other) => other !== group);
    if (this.#named === group) this.#named = null;
  }

  /**
   * @param {Member} member
   * @param {Group} group
   */
  put(member, group) {
    this.#homes.set(member, group);
  }

  /** @param {Group} group */
  members(group) {
    return this.cast.members.filter((member) => this.#homes.get(member) === group);
  }

  /** The group that owners or `player` keys make the players'. */
  get #marked() {
    return this.all.find((group) => this.members(group).some(({ keys, candidate }) => keys.player ?? owned(candidate)));
  }

  /** The players' group. With nothing else to go by, it is the friendly tokens', or the pursuers. */
  get party() {
    const friends = this.all.find((group) =>
      this.members(group).some(({ candidate }) => candidate?.disposition === "friendly"),
    );
    const usual = this.all.find(({ keys }) => keys.side === "pursuers") ?? this.all[0];
    return this.#named ?? this.#marked ?? friends ?? usual;
  }

  set party(group) {
    this.#named = group;
    for (const { keys } of this.cast.members) keys.player = null;
  }

  /**
   * What a group is called until the GM names it.
   * @param {Group} group
   */
  usualName(group) {
    if (group === this.party) return t("groups.party");
    const alike = this.all.filter(({ keys }) => keys.side === group.keys.side);
    const name = t(`groups.side.${group.keys.side ?? "racers"}`);
    return alike.length > 1 ? `${name} ${alike.indexOf(group) + 1}` : name;
  }

  /** @param {Group} group */
  name(group) {
    return group.keys.name?.trim() || this.usualName(group);
  }

  /**
   * Has the group's one token stand for the party's characters, in place of its own creature.
   * @param {Group} group
   * @param {Candidate[]} characters
   */
  gather(group, characters) {
    const { cast } = this;
    group.banner = this.members(group).find(({ candidate }) => candidate?.seat.token) ?? null;
    if (group.banner) cast.remove(group.banner);
    for (const character of cast.enlist(characters, group.banner?.candidate)) this.put(cast.add(character), group);
  }

  /**
   * Takes `gather` back.
   * @param {Group} group
   */
  scatter(group) {
    if (!group.banner) return;
    this.cast.discharge();
    this.cast.members.push(group.banner);
    group.banner = null;
  }

  /** @returns {Record<string, Seat>} */
  seats() {
    const seats = this.cast.seats();
    for (const group of this.all) {
      const token = group.banner?.candidate?.seat.token;
      for (const { keys } of token ? this.members(group) : []) {
        const name = keys.name.trim();
        seats[name] = { ...seats[name], token: seats[name]?.token ?? token };
      }
    }
    return seats;
  }

  /** A scenario's `groups`. Throws advice if they are not ready. */
  write() {
    for (const side of this.race ? [] : ["quarry", "pursuers"])
      if (this.all.every(({ keys }) => keys.side !== side)) throw new Error(t(`groups.needs.${side}`));
    const named = this.#named ?? (this.#marked ? null : this.party);
    return this.all.map((group) => {
      const name = this.name(group);
      const played = named && (this.race ? group === named : group.keys.side === named.keys.side);
      const members = this.members(group).map((member) => given({ player: played, ...this.cast.keys(member) }));
      if (!members.length) throw new Error(t("groups.needsMember", { name }));
      const route = group.route && writeRoute(group.route, t("route.own", { name }));
      return given({ ...group.keys, name, members, route, sail: group.keys.vessel && group.keys.sail });
    });
  }
}
