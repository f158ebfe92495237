"""The pages of role cards, and the command that looks one up."""

import pytest

from bot.discord_ui.games.mafiani.panels import role_cards
from bot.games.mafiani.state import Role
from bot.text.catalogue import translator
from bot.text.icons import GENTLE
from bot.text.languages import languages
from bot.text.plain import length
from tests.stage import answered, scenario
from tests.violence import violence


def texts(say):
    cards = [role_cards.page(say, number) for number in range(len(role_cards.pages()))]
    return [card.title + card.body + card.footer + "".join(map("".join, card.fields)) for card in cards]


async def look_up(stage, person, **options):
    return await answered(person.slash(stage.channel, "mafiani role", **options))


@pytest.mark.parametrize("wording", [None, GENTLE])
@pytest.mark.parametrize("language", languages())
def test_the_pages_hold_every_card_within_discords_limits(language, wording):
    say = translator(language, wording)
    pages = texts(say)
    assert max(map(length, pages)) <= 6000
    assert [role for role in Role if say(f"role-{role}-card") not in "".join(pages)] == []


@pytest.mark.parametrize("language", languages())
def test_no_gentle_card_has_a_violent_word_or_icon(language):
    assert violence(language, " ".join(texts(translator(language, GENTLE)))) == []


@scenario
async def test_a_role_is_offered_and_shown_in_the_readers_language(stage):
    jana = stage.person(locale="cs")
    offered = await answered(jana.type_into(stage.channel, "mafiani role", "name", "zha"))
    assert next(iter(offered.suggestions)) == "Žhář"
    for typed in ("Žhář", "zharka", "arsonist"):
        reply = await look_up(stage, jana, name=typed)
        assert translator("cs")("role-arsonist-card") in reply.text
        assert reply.messages[0].ephemeral and "Tvoje role" not in reply.text
    assert len((await answered(jana.type_into(stage.channel, "mafiani role", "name", ""))).suggestions) == 25


@scenario
async def test_a_miss_offers_what_may_have_been_meant(stage):
    ada = stage.person()
    miss = (await look_up(stage, ada, name="docter")).messages[0]
    assert "no role called “docter”" in miss.text
    assert translator("en")("role-doctor-card") in (await answered(ada.click(miss, "Doctor"))).text
    nothing = (await look_up(stage, ada, name="**qqq**")).messages[0]
    assert nothing.buttons == ["All role cards"] and "**qqq**" not in nothing.text


@scenario
async def test_without_a_name_it_opens_the_pages(stage):
    ada = stage.person()
    cards = (await look_up(stage, ada)).messages[0]
    mafia = next(page for page in cards.options if page.startswith("Mafia"))
    assert translator("en")("role-mole-card") in (await answered(ada.select(cards, mafia))).text


@scenario
async def test_a_server_that_chooses_slovak_reads_slovak_cards(stage):
    boss = stage.person(manager=True, locale="cs")
    settings = (await answered(boss.slash(stage.channel, "mafiani nastavení"))).messages[0]
    await answered(boss.select(settings, "Slovenčina"))
    for typed in ("potkaniar", "Krysař"):
        assert translator("sk")("role-piper-card") in (await look_up(stage, boss, name=typed)).text


@scenario(rules={"shared_night": True, "tone": "gentle"})
async def test_at_a_table_the_card_is_the_one_that_it_deals_whoever_asks(stage):
    table = await stage.game("mC..")
    seen = {(await look_up(stage, person, name="witch")).text for person in table.people}
    assert len(seen) == 1
    assert translator("en", GENTLE)("role-witch-card-shared") in seen.pop()
