"""The events of the debate: claims, remarks, and questions to computers."""

from bot.games.mafiani import events as e
from bot.games.mafiani.apply.registry import on
from bot.games.mafiani.remarks import Said
from bot.games.mafiani.state import Claim, State


@on(e.Claimed)
def _claimed(state: State, event: e.Claimed) -> State:
    return state._replace(claims=(*state.claims, Claim(state.round, event.by, event.assertion, event.about)))


@on(e.Remarked)
def _remarked(state: State, event: e.Remarked) -> State:
    said = Said(event.remark, state.round, event.ballot, event.seconds_in, len(state.claims), event.answers)
    inquiries = tuple([each for each in state.inquiries if each != event.answers])
    return state._replace(remarks=(*state.remarks, said), inquiries=inquiries)


@on(e.Asked)
def _asked(state: State, event: e.Asked) -> State:
    if event.audience.public:
        return state._replace(inquiries=(*state.inquiries, event.inquiry))
    return state._replace(consulted=event.inquiry)


@on(e.Whispered)
def _whispered(state: State, event: e.Whispered) -> State:
    return state._replace(consulted=None, whispers=(*state.whispers, (event.answers, event.remarks)))
