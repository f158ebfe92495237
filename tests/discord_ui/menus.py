"""Steps through the settings menus."""

from tests.stage import answered


async def pick(person, form, *labels):
    return (await answered(person.select(form, *labels))).messages[0]


async def rules_page(table, person):
    form = (await table.press(person, "Settings")).messages[0]
    return (await answered(person.click(form, "Roles and house rules"))).messages[0]
