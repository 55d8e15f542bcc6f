"""What the manual's pages hold."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def examples(language, page=None):
    texts = [PAGES[ROOT / "docs" / page]] if page else PAGES.values()
    return [code for text in texts for code in re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)]


def commands():
    """Each that is quoted or has its own line, with its optional parts put in and the first of any alternatives."""
    found = re.findall(r"(?m)(?:`|^)hotfoot ([^`\n]+)", "\n".join(PAGES.values()))
    return sorted({re.sub(r"[\[\]]|\|\w+", "", each) for each in found})
