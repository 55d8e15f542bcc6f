"""Foundry's server strips active content from stored HTML."""

from html import escape
from html.parser import HTMLParser

DROPPED_WHOLE = {"script", "style", "svg", "object", "template"}
DROPPED_TAGS = {"link", "meta", "base", "embed", "iframe"}


class Sanitiser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.kept = []
        self.skipping = None

    def handle_starttag(self, tag, attrs):
        if tag in DROPPED_WHOLE:
            self.skipping = self.skipping or tag
        if self.skipping or tag in DROPPED_TAGS:
            return
        safe = [(k, v or "") for k, v in attrs if not k.startswith("on") and "javascript:" not in (v or "").lower()]
        self.kept.append(f"<{tag}" + "".join(f' {key}="{escape(value)}"' for key, value in safe) + ">")

    def handle_endtag(self, tag):
        if tag == self.skipping:
            self.skipping = None
        elif not self.skipping and tag not in DROPPED_TAGS | {"br", "hr", "img", "input"}:
            self.kept.append(f"</{tag}>")

    def handle_data(self, data):
        if not self.skipping:
            self.kept.append(escape(data, quote=False))


def sanitised(html):
    parser = Sanitiser()
    parser.feed(html)
    parser.close()
    return "".join(parser.kept)
