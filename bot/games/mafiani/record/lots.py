"""Chance in a replay: it draws what the record says was drawn."""

from random import Random
from typing import Any

from bot.games.mafiani.record import model as m
from bot.games.mafiani.record.model import RecordError


class Lots(Random):
    """Those of one phase. `choice` serves `Play.draw_lot`, and `sample` serves `Play.pick`."""

    def __init__(self, place: str, phase: m.AnyPhase) -> None:
        super().__init__(0)
        self._place, self._lot = place, m.option_of(phase.lot)
        self._draws = phase.draws if isinstance(phase, m.RecordedPhase) else None
        self._drawn = 0

    @classmethod
    def of_the_deal(cls, record: m.AnyRecord) -> "Lots":
        if record.phases and record.phases[0].kind == "deal":
            return cls("phases[0]", record.phases[0])
        if isinstance(record, m.Format1Record):
            return cls("phases[0]", m.Format1Phase(kind="deal"))
        return _Unlisted("phases[0]", m.RecordedPhase(kind="deal"))

    def choice(self, seq: Any) -> Any:
        if self._lot not in seq:
            among = ", ".join(str(m.target_of(option)) for option in seq)
            raise RecordError(f"{self._place}.lot", f"a lot is drawn here, and must be one of {among}")
        return self._lot

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if self._draws is None:
            # Format 1 cannot state a secret lot. Old files rely on this answer, so it must never change.
            return [min(population)]
        at, self._drawn = self._drawn, self._drawn + 1
        if at >= len(self._draws) or self._draws[at] not in population:
            among = ", ".join(map(str, population))
            fault = f"a secret lot is drawn here, and must be one of {among}"
            raise RecordError(f"{self._place}.draws[{at}]", fault)
        return [population[population.index(self._draws[at])]]

    def check_all_drawn(self) -> None:
        """One too many suggests that the others went to the wrong lots."""
        if self._drawn < len(self._draws or ()):
            raise RecordError(f"{self._place}.draws[{self._drawn}]", "the rules draw no such lot here")


class _Unlisted(Lots):
    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        raise RecordError(
            f"{self._place}.kind", 'must be "deal", with the `draws` of the deal\'s secret lots'
        )
