"""Names that must come out as they went in."""

from tests.playing import chase, runner

CODE = ["<img src=x onerror=alert(1)>", "[/bold] {x} :dog: *a*", "[[1d0]] @{x|y} %{z}", "[[/r 1d20]] @UUID[x]"]
KEYWORDS = ["__proto__", "constructor"]
PAIRS = [("कमल", "कमाल"), ("ขาว", "ข้าว"), ("カラス", "ガラス"), ("Wolf 🔴", "Wolf 🔵"), ("⚔️", "❤️"), ("Kır", "Kir")]  # noqa: RUF001
"""Different, if only just."""
PERSIAN = "علی\u200cرضا"  # noqa: RUF001
SCRIPTS = ["سارة", "שָׂרָה", PERSIAN, "İpek", "👩🏽\u200d🚀"]
NAMES = [*CODE, *KEYWORDS, *(name for pair in PAIRS for name in pair), *SCRIPTS]
TITLE = "[/b] <i>追跡</i> {0} ข้าว"


def crowd(names=NAMES):
    return chase(*map(runner, names), name=TITLE, rules={"round_limit": 2})


def race(names=NAMES[:8]):
    """Each name is that of a group, its member, a terrain and a branch."""
    fork = {"fork": [{"name": name, "route": [name]} for name in names]}
    return {
        "kind": "race",
        "name": TITLE,
        "terrains": [{"name": name, "progress": 4} for name in names],
        "route": [names[0], fork],
        "groups": [{"name": name, "members": [{"name": name}]} for name in names],
    }
