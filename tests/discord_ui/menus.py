"""Steps through the settings menus."""

from tests.stage import answered


async def pick(person, form, *labels):
    return (await answered(person.select(form, *labels))).messages[0]


async def rules_page(table, person):
    form = (await table.press(person, "Settings")).messages[0]
    return (await answered(person.click(form, "Roles and house rules"))).messages[0]


async def turn(person, form, page):
    return (await answered(person.click(form, page))).messages[0]


async def tick_roles(person, form, page, *labels):
    """From the rules page to a faction's, and back."""
    form = await pick(person, await turn(person, form, page), *labels)
    return await turn(person, form, "Roles and house rules")
