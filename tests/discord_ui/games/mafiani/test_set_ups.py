"""Choosing a set-up, and what the lobby says of it."""

import asyncio

import pytest

from bot.discord_ui.games.mafiani import set_up_menus, setting_menus
from bot.discord_ui.views.cards import Target
from bot.games.mafiani import roles
from bot.games.mafiani.roles import Role
from bot.games.mafiani.settings import PRESETS, Rules
from bot.text.catalogue import translator
from bot.text.languages import languages
from bot.text.plain import length
from tests.discord_ui.menus import pick, rules_page, tick_roles, turn
from tests.stage import answered, scenario

FORM = "Type or copy a set-up"


async def type_line(person, form, text):
    return await answered(person.submit(await answered(person.click(form, FORM)), {"text": text}))


async def lobby_text(table):
    await asyncio.sleep(4)
    return table.fresh(table.lobby).text


def typed(text, language="en", **settings):
    return set_up_menus.LINE.apply(translator(language), Rules(**settings).model_dump(mode="json"), [text])


@pytest.mark.parametrize("wording", [None, "gentle"])
@pytest.mark.parametrize("language", languages())
def test_the_menus_offer_every_extra_role_within_discords_limits(language, wording):
    say, offered = translator(language, wording), []
    for page, menus in setting_menus.pages().items():
        assert len(menus) <= 4
        for menu in (each.menu(say, setting_menus.CLASSIC, Target("settings")) for each in menus):
            assert len(menu.options) <= 25
            assert all(length(o.label) <= 100 >= length(o.description or "") for o in menu.options)
            offered += [o.value for o in menu.options if menu.several and "/" in page]
    assert sorted(offered) == sorted(roles.extra())
    assert length(say("form-set-up")) <= 45 >= length(say("field-set-up"))


@pytest.mark.parametrize("language", languages())
def test_the_form_takes_every_role_by_its_name_in_the_tables_language(language):
    names = ", ".join(translator(language)(f"role-{role}") for role in Role)
    assert typed(names, language)["setup"] == ", ".join(Role)


def test_the_form_explains_a_mistake_in_the_tables_language_and_gives_the_text_back():
    details = typed("Cattani, 2 sasek, carodejnce ```@everyone", "cs").details
    assert details["mistake"].startswith("U znaku 33: „@\u200beveryone“ není počet hráčů.")
    assert details["typed"] == "```\nCattani, 2 sasek, carodejnce    @everyone\n```"
    assert typed("Cattani, carodejnce", "cs").details["mistake"].endswith("Nemá to být „čarodějnice“?")


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_mistake_has_words(language):
    mistakes = ["😀" * 4000, "closed:", "x: y", "zzz", "any zzz", "0 mason", "mason @x", "mayor odd"]
    said = [translator(language)("refused-set-up", **typed(text, language).details) for text in mistakes]
    assert len({text.partition(": ")[2][:25] for text in said}) == len(mistakes)
    assert max(map(length, said)) <= 4096


def test_the_form_holds_the_whole_set_up_and_copying_it_changes_nothing():
    settings = Rules(roles=["mason", "doctor", "mason"]).model_dump(mode="json")
    (field,) = set_up_menus.LINE.fields(translator("en"), settings)
    assert field.text == "cattani, doctor, 2 mason"
    assert typed(field.text, **settings) == settings
    assert typed("cattani", **settings) == typed("", **settings) == setting_menus.CLASSIC


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_takes_the_place_of_any_set_up(name):
    settings = Rules(setup="fog", roles=["mole"]).model_dump(mode="json") | setting_menus.NAMED_PRESETS[name]
    assert Rules.model_validate(settings) == Rules.model_validate(PRESETS[name])


@scenario
async def test_each_menu_of_roles_leaves_the_others_alone(stage):
    table = await stage.lobby()
    ada = table.people[0]
    form = await tick_roles(ada, await rules_page(table, ada), "Mafiosi and their roles", "mole")
    form = await pick(ada, await pick(ada, await turn(ada, form, "Town roles"), "doctor"), "mason", "watcher")
    assert "Extra roles: Doctor, 2× Mason, Mole, and " in form.text
    assert "Extra roles: Doctor, 2× Mason, and Mole" in (await pick(ada, form, "mason")).text


@scenario
async def test_a_shipped_set_up_says_which_sizes_it_is_made_for(stage):
    table = await stage.lobby(5)
    ada = table.people[0]
    form = await pick(ada, await rules_page(table, ada), "Surprise me")
    assert "surprises only for 6 to 13 players" in await lobby_text(table)
    assert "surprises only for 6 to 13 players" in (await table.press(ada, "Start")).text
    await pick(ada, form, "First steps (6–8 players)")
    assert "made for 6 to 8 players" in await lobby_text(table)
    await table.press(ada, "Add a computer")
    assert "made for" not in await lobby_text(table)
    await pick(ada, form, "Surprise me")
    assert "for this many players: First steps." in await lobby_text(table)
    await table.start()


@scenario
async def test_a_typed_line_is_described_dealt_and_kept_for_the_rematch(stage):
    table = await stage.lobby(4)
    ada, bob, cyril, dana = table.people
    form = await rules_page(table, ada)
    assert "At character 3: there is no role “masen”" in (await type_line(ada, form, "2 masen")).text
    await type_line(ada, form, "semi-open: any protector odd @5+, 2 masons")
    assert "Roles in play: 2× Mason, Mafioso, Citizen.\n" in await lobby_text(table)
    await table.press(ada, "Add a computer")
    assert "any protector (on odd nights only), 2× Mason, Mafioso, Citizen. What the" in await lobby_text(
        table
    )
    await table.press(ada, "Remove a computer")
    await table.start(["m", "mason", "mason", "."])
    await table.night(1, [ada], dana)
    await table.day(1, [bob, cyril], ada)
    await table.press(bob, "Rematch", await table.sees("The town wins"))
    assert "semi-open: any protector odd @5+, 2 mason" in (await table.sees("Players: 4")).text


@scenario
async def test_a_set_up_lasts_in_a_servers_defaults_and_in_its_presets(stage):
    boss = stage.person(manager=True)
    form = (await answered(boss.slash(stage.channel, "mafiani settings"))).messages[0]
    form = (await type_line(boss, await turn(boss, form, "Roles and house rules"), "2 masons")).messages[0]
    await answered(boss.submit(await answered(boss.click(form, "Save as a preset")), {"text": "Friday"}))
    await stage.restart()
    table = await stage.lobby([boss])
    assert "Own set-up: `2 mason`" in table.lobby.text
    form = await pick(boss, await rules_page(table, boss), "Village")
    assert "mason" not in form.text
    assert "Own set-up: `2 mason`" in (await pick(boss, form, "Friday")).text


@scenario
async def test_closed_set_ups_of_one_pool_look_alike_even_in_the_form(stage):
    table = await stage.lobby(5)
    ada, bob = table.people[:2]
    form, seen = await rules_page(table, ada), set()
    for line in (
        "closed: jester/doctor/godfather",
        "closed: 9 doctor odd, godfather",
        "closed: doctor, godfather",
    ):
        await type_line(ada, form, line)
        if "jester" not in line:
            await tick_roles(ada, form, "Lone roles", "Jester")
        text = (await lobby_text(table)).partition("<t:")[0]
        seen.add((text, *table.fresh(table.lobby).buttons, (await table.command(bob, "help")).text))
        assert "doctor" not in str((await answered(ada.click(form, FORM))).modal)
    assert len(seen) == 1
    assert "these: Citizen, Mafioso, Doctor, Godfather, Jester." in text
    assert "Only the host" in (await table.press(bob, "Settings")).text
    assert stage.odds_worker.given == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        {"roles": list(roles.extra())},
        {"setup": "closed: " + "/".join(Role)},
        {"setup": ", ".join(f"doctor/jailer/courtesan {n}-shot even no-repeat" for n in range(1, 41))},
    ],
    ids=["extra roles", "closed", "long line"],
)
@scenario(limits=False)
async def test_the_fullest_lobby_fits_in_a_message(stage, rules):
    house_rules = {
        key: value for values in setting_menus.HOUSE_RULES.values() for key, value in values.items()
    }
    stage.config = {"rules": rules | house_rules | {"fixed_nights": False, "day_seconds": 77}}
    await stage.restart()
    table = await stage.lobby([stage.person(f"{n:02}" + "_" * 30) for n in range(60)])
    text = await lobby_text(table)
    assert "Players: 60" in text
    assert "too large for an estimate" in text or "The set-up is closed" in text
    assert [request for request in stage.local.requests if request.status == 400] == []
    assert stage.odds_worker.given == []


@scenario(rules={"setup": "closed: 2 doctor odd, godfather, jester/heir"})
async def test_a_host_cannot_read_a_closed_line_that_they_have_inherited(stage):
    table = await stage.lobby(1)
    host = table.people[0]
    form = await rules_page(table, host)
    prompt = await answered(host.click(form, FORM))
    assert "closed: …" in str(prompt.modal) and "doctor" not in str(prompt.modal)
