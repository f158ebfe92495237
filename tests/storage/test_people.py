"""What is kept about a person for all servers, on both databases."""

from bot.core.gender import Gender
from bot.storage.eraser import SqlEraser
from bot.storage.people import SqlPeople
from tests.storage.places import opened


async def test_a_gender_and_hints_are_kept_side_by_side_until_the_person_is_erased(place):
    async with opened(place.database()) as database:
        people = SqlPeople(database)
        await people.save_gender(1, Gender.HE)
        for hint in ("day-vote", "vote", "day", "vote", "day_vote"):
            await people.add_hint([1], hint)
        await people.add_hint([1, 2], "vote")
        assert place.sql("SELECT hints FROM people ORDER BY user_id") == [
            ("day-vote vote day day_vote ",),
            ("vote ",),
        ]
        await people.save_gender(1, Gender.SHE)
        assert [await people.gender(user) for user in (1, 2, 3)] == ["she", "neither", "neither"]
        assert await people.hints([1, 3]) == {1: {"day-vote", "vote", "day", "day_vote"}, 3: set()}
        await SqlEraser(database).request(1)
        assert place.sql("SELECT user_id FROM people") == [(2,)]


async def test_a_damaged_row_is_a_person_who_has_not_chosen(place):
    async with opened(place.database()) as database:
        place.sql("INSERT INTO people VALUES (1, 'what', '')")
        assert await SqlPeople(database).gender(1) is Gender.NEITHER
