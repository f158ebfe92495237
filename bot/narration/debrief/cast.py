"""How the story names people."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.core.events import Seat
from bot.core.gender import gender_of, gendered
from bot.games.mafiani.state import Role
from bot.games.mafiani.story import Story
from bot.narration.terms import OPTIONS
from bot.text.catalogue import Translator
from bot.text.icons import ICONS
from bot.text.plain import COMPUTER_MARK, one_line


@dataclass(frozen=True, slots=True)
class Cast:
    say: Translator
    roles: Mapping[Seat, Role]
    # Everyone who sat in each seat, in order, and already safe for the medium.
    occupants: Mapping[Seat, Sequence[str]]
    # The shortest thing that tells the seat.
    token: Callable[[Seat], str]
    bold: Callable[[str], str]
    # Seats that a computer held at the end, after their last person had gone.
    taken_over: Collection[Seat] = ()

    def line(self, key: str, variant: str = "", /, **variables: int | str) -> str:
        """A message after its icon, or after its variant's if that has one."""
        return f"{self.say.icon(ICONS.get(variant) or ICONS[key])} {self.say(key, **variables)}"

    def name(self, seat: Seat) -> str:
        """A seat that changed hands goes by its first and last holder, or one would get the other's deeds."""
        if seat in OPTIONS:
            return self.say(OPTIONS[seat])
        first, *later = self.occupants[seat]
        last = COMPUTER_MARK if seat in self.taken_over else later[-1] if later else None
        return f"{first} → {last}" if last else first

    def occupant(self, seat: Seat, number: int) -> str:
        names = self.occupants[seat]
        return names[min(number, len(names) - 1)]

    def marked(self, seat: Seat, *, short: bool = False) -> str:
        mafia = seat in self.roles and self.roles[seat].is_mafia
        name = self.token(seat) if short else self.name(seat)
        return self._meaning(seat, name + self.say.icon(ICONS["mafia"]) * mafia)

    def stressed(self, seat: Seat) -> str:
        return self._meaning(seat, self.bold(self.name(seat)))

    def unmasked(self, seat: Seat) -> str:
        role = self.say(f"role-{self.roles[seat]}", holder=self.name(seat))
        return self._meaning(seat, f"{self.stressed(seat)} ({role})")

    def holder(self, role: str | None) -> str:
        """The name of the one player who has the role. Empty for a cause that is no such role."""
        held = [seat for seat, own in self.roles.items() if own == role and seat in self.occupants]
        return self.name(held[0]) if len(held) == 1 else ""

    def _meaning(self, seat: Seat, text: str) -> str:
        return gendered(text, gender_of(self.name(seat)))


def in_plain_text(say: Translator, story: Story, occupants: Mapping[Seat, Sequence[str]]) -> Cast:
    """With no seat emoji to tell namesakes apart, they get the numbers of their seats."""
    clean = {seat: [one_line(name) for name in names] for seat, names in occupants.items()}
    seats_named = Counter(name for names in clean.values() for name in set(names))
    distinct = {
        seat: [
            gendered(name if name and seats_named[name] == 1 else f"{name}#{seat}", gender_of(given))
            for name, given in zip(names, occupants[seat], strict=True)
        ]
        for seat, names in clean.items()
    }
    for seat in distinct.keys() & story.dealt_to_computers:
        first = distinct[seat][0]
        distinct[seat][0] = gendered(f"{first} {COMPUTER_MARK}", first.gender)
    return Cast(say, story.roles, distinct, lambda seat: f"#{seat}", str, story.taken_over)
