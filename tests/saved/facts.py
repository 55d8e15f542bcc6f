"""What a saved encounter must still show in a later version. Wording and layout may change, and these may not."""


def facts(client, id):
    view = client.catch_up().views[id]
    log = client.whole_log(view)
    rolls = [entry["roll"] for entry in log if entry["roll"]]
    return {
        "kind": view["kind"],
        "name": view["name"],
        "turn": view["turn"],
        "clock": view["clock"],
        "creatures": {seat["name"]: [seat["place"], *seat["tags"]] for seat in view["seats"]},
        "numbers": {
            name: [creature.get(key) for key in ("speed", "constitution", "nonlethal", "skills")]
            for name in (seat["name"] for seat in view["seats"])
            for creature in [client.query("creature", encounter=id, name=name)["creature"]]
        },
        "asked": [request["who"] for request in view["requests"]],
        "history": [action["name"] for action in view["actions"] if action["name"] in ("undo", "redo")],
        "entries": len(log),
        "rolls": " ".join(f"{roll['die']}/{roll['total']}/{roll['dc']}" for roll in rolls),
        "map": [view["map"]["scene"]["image"], *sorted(token["name"] for token in view["map"]["tokens"])],
    }
