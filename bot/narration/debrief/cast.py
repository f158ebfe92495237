"""How the story names people."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.core.events import Seat
from bot.core.gender import gender_of, gendered
from bot.games.mafiani.state import Role, Side, State
from bot.games.mafiani.story import Story
from bot.narration.terms import OPTIONS
from bot.text.catalogue import Translator
from bot.text.icons import ICONS
from bot.text.plain import COMPUTER_MARK, one_line


@dataclass(frozen=True, slots=True)
class Cast:
    say: Translator
    # The moment whose roles and sides it goes by.
    then: State
    # Everyone who sat in each seat, in order, and already safe for the medium.
    occupants: Mapping[Seat, Sequence[str]]
    # The shortest thing that tells the seat.
    token: Callable[[Seat], str]
    bold: Callable[[str], str]
    # Seats that a computer held at the end, after their last person had gone.
    taken_over: Collection[Seat] = ()

    def at(self, then: State) -> "Cast":
        return self if then is self.then else replace(self, then=then)

    def icon(self, key: str) -> str:
        return self.say.icon(ICONS[key])

    def line(self, key: str, variant: str = "", /, **variables: int | str) -> str:
        """A message after its icon, or after its variant's if that has one."""
        return f"{self.icon(variant if variant in ICONS else key)} {self.say(key, **variables)}"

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
        name = self.token(seat) if short else self.name(seat)
        side = self.then.side(seat) if seat in self.then.roles else Side.TOWN
        return self._meaning(seat, name + self.mark(side))

    def mark(self, side: Side) -> str:
        """The icon of the side's first role. The town has none."""
        if side is Side.TOWN:
            return ""
        return self.say.icon(next(role.spec.icon for role in Role if role.side is side))

    def legend(self) -> str:
        present = {self.then.side(seat) for seat in self.then.roles} - {Side.TOWN, Side.MAFIA}
        others = (f"{self.mark(side)} {self.say(f'faction-{side}')}" for side in Side if side in present)
        return " · ".join([self.say("story-legend"), *others])

    def role(self, seat: Seat) -> str:
        return self.title(seat, self.then.roles[seat], self.then.side(seat))

    def title(self, seat: Seat, role: Role, side: Side) -> str:
        """A role's name, with the side if that is not the role's own."""
        name = self.say(f"role-{role}", holder=self.name(seat))
        return name if side is role.side else f"{name}, {self.say(f'faction-{side}')}"

    def with_role(self, seat: Seat) -> str:
        return self._meaning(seat, f"{self.name(seat)} ({self.role(seat)})")

    def stressed(self, seat: Seat) -> str:
        return self._meaning(seat, self.bold(self.name(seat)))

    def unmasked(self, seat: Seat) -> str:
        return self._meaning(seat, f"{self.stressed(seat)} ({self.role(seat)})")

    def holder(self, role: Role) -> str:
        """The name of the one player who has the role. Empty if there are several."""
        held = [seat for seat, own in self.then.roles.items() if own is role]
        return self.name(held[0]) if len(held) == 1 else ""

    def own_words(self, stem: str, seat: Seat) -> str | None:
        """The key of a sentence that names the seat by its role alone, if it has one and no namesake."""
        role = self.then.roles[seat]
        key = f"{stem}-{role}"
        return (
            key
            if key in self.say.keys and sum(own is role for own in self.then.roles.values()) == 1
            else None
        )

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
    return Cast(say, story.end, distinct, lambda seat: f"#{seat}", str, story.taken_over)
