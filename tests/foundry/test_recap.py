from playwright.sync_api import expect

from tests.foundry.table import Table, panel

NASTY = "<i>[[1d20]]</i> @UUID[Actor.x]"


def test_recaps_go_to_the_journal_with_a_warning_for_the_gms(launch, server):
    foundry = launch()
    table = Table(foundry, server)
    table.add(NASTY, 1600)
    gm = panel(table.seat_gm())
    table.start()
    for version, warnings in ("players", 0), ("gm", 1):
        gm.get_by_role("button", name="More", exact=True).click()
        gm.get_by_role("button", name="Recap").click()
        gm.get_by_label("Version").select_option(version)
        expect(gm.get_by_text("sent to every player's browser")).to_have_count(warnings)
        gm.get_by_role("button", name="Add to the journal").click()
        expect(gm.locator(".dialog")).to_have_count(0)

    entries = foundry.documents("JournalEntry")
    assert [(each["ownership"]["default"], "GM’s" in each["name"]) for each in entries] == [(2, False), (0, True)]
    content = entries[0]["pages"][0]["text"]["content"]
    assert "<h2>Round 1</h2>" in content
    assert "1d20" in content
    assert [markup for markup in ("<i>", "[[", "@UUID") if markup in content] == []
