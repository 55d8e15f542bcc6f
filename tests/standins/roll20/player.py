"""What one user of the game can see and do, without a browser."""

import json
from html.parser import HTMLParser
from typing import NamedTuple

BLOCKS = {"br", "div", "p", "li", "tr", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"}


class Button(NamedTuple):
    label: str
    command: str
    message: dict


class Card(HTMLParser):
    """The text and the buttons that a message shows. Entities are decoded once, as a browser does."""

    def __init__(self, html):
        super().__init__()
        self.words, self.links, self.open = "", [], []
        self.feed(html)
        self.close()
        self.text = " ".join(self.words.split())

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.words += " " * (tag in BLOCKS)
        if tag not in {"br", "hr", "img"}:
            hidden = "display:none" in attributes.get("style", "").replace(" ", "")
            self.open.append((tag, hidden, attributes.get("href", ""), len(self.words)))

    def handle_endtag(self, tag):
        if self.open and self.open[-1][0] == tag:
            *_, href, start = self.open[-1]
            if href.startswith("!") and self.visible:
                self.links.append((self.words[start:].strip(), href))
            self.open.pop()
        self.words += " " * (tag in BLOCKS)

    def handle_data(self, data):
        if self.visible:
            self.words += data

    @property
    def visible(self):
        return not any(hidden for _, hidden, *_ in self.open)


class Player:
    def __init__(self, game, id, name, gm):
        self.game, self.id, self.name, self.gm = game, id, name, gm
        self.asked = []

    def act(self, request, **details):
        return self.game.ask(request, player=self.id, **details)

    def chat(self, text, selected=(), answers=(), target=None, speaking_as=None):
        self.asked = self.act(
            "say", text=text, selected=list(selected), answers=list(answers), target=target, speakingAs=speaking_as
        )

    def sees(self):
        self.game.check()
        mine = [post for post in self.game.posts if self.id in post["audience"]]
        return [post["message"] | {"html": post["html"], "text": Card(post["html"]).text} for post in mine]

    def chat_log(self):
        return [message["text"] for message in self.sees()]

    def buttons(self):
        return [Button(*link, message) for message in self.sees() for link in Card(message["html"]).links]

    def click(self, button, **details):
        if isinstance(button, str):
            buttons = self.buttons()
            matching = [each for each in buttons if button in each.label]
            assert matching, f"{self.name} has no button {button!r}, only {[each.label for each in buttons]}"
            button = matching[-1]
        self.chat(button.command, **details)

    def macros(self):
        return [
            macro["name"]
            for macro in self.game.objects("macro")
            if {self.id, "all"} & {macro["_playerid"], *macro["visibleto"].split(",")}
        ]

    def run_macro(self, name, **details):
        assert name in self.macros(), f"{self.name} has no macro {name!r}"
        self.chat(self.game.objects("macro", name=name)[0]["action"], **details)

    def roll(self, character, what, take=None, whisper=None):
        self.act("roll", character=character, what=what, take=take, whisper=whisper)

    def drag(self, token, left=None, top=None, via=()):
        start = self.game.get(token)
        assert self.gm or not start["lockMovement"], "the token is locked"
        # The trail holds the start and the waypoints, but not the end.
        trail = ",".join(str(number) for point in [(start["left"], start["top"]), *via] for number in point)
        end = {"left": start["left"] if left is None else left, "top": start["top"] if top is None else top}
        self.edit(token, **end, lastmove=trail)

    def edit(self, id, **fields):
        self.act("edit", id=id, fields=fields)

    def delete(self, id):
        self.act("delete", id=id)

    def view(self, page):
        """A GM goes to a page alone; a player is split from the party."""
        if self.gm:
            self.edit(self.id, _lastpage=page)
        else:
            split = self.game.campaign["playerspecificpages"] or {}
            self.game.edit_campaign(playerspecificpages=split | {self.id: page})

    def readable(self):
        """Whispers, `!` commands and the GM layer all reach every browser."""
        texts = [Card(post["html"]).text for post in self.game.posts]
        return json.dumps([self.game.messages, texts, self.game.objects(None)], ensure_ascii=False)
