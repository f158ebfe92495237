from bot.runtime.hands import FREE_GESTURES, Hand, Hands, Mark

A, B, C = Mark(1), Mark(2), Mark(3)


def test_removing_an_older_reaction_keeps_the_vote():
    assert Hand().add(A).add(B).remove(A).choice == 2


def test_a_menu_pick_outlasts_the_reactions_before_it():
    assert Hand().add(A).pick(3).remove(A).choice == 3


def test_a_repeated_event_changes_nothing():
    assert Hand().add(A).add(B).add(A).choice == 2


def test_a_super_reaction_holds_the_vote_when_its_plain_twin_goes():
    assert Hand().add(Mark(1, burst=True)).add(B).add(A).remove(A).choice == 1


def test_one_new_reaction_after_downtime_counts_and_several_do_not():
    hand = Hand().add(A)
    assert hand.caught_up({A, B}) == (Hand((A, B), 2), False)
    assert hand.caught_up(set()) == (Hand(), False)
    assert hand.caught_up({A, B, C}) == (Hand((B, C, A), 1), True)


def test_a_flood_is_merged_into_its_final_state_and_taken_before_a_deadline():
    hands, voter = Hands({}), ("day", 1)
    for option in range(1000):
        hands.offer(voter, Hand(), Hand().add(Mark(option)), now=0)
    assert len(hands.due(0, closing=False)) == FREE_GESTURES
    assert [gesture.hand.choice for gesture in hands.due(0, closing=True)] == [*range(FREE_GESTURES), 999]
