from bot.runtime.voter_input import FREE_CHANGES, Reaction, VoterInput, VoterInputs

A, B, C = Reaction(1), Reaction(2), Reaction(3)


def test_removing_an_older_reaction_keeps_the_vote():
    assert VoterInput().add(A).add(B).remove(A).choice == 2


def test_a_menu_pick_outlasts_the_reactions_before_it():
    assert VoterInput().add(A).pick(3).remove(A).choice == 3


def test_a_repeated_event_changes_nothing():
    assert VoterInput().add(A).add(B).add(A).choice == 2


def test_a_super_reaction_holds_the_vote_when_its_plain_twin_goes():
    assert VoterInput().add(Reaction(1, burst=True)).add(B).add(A).remove(A).choice == 1


def test_one_new_reaction_after_downtime_counts_and_several_do_not():
    voter_input = VoterInput().add(A)
    assert voter_input.caught_up({A, B}) == (VoterInput((A, B), 2), False)
    assert voter_input.caught_up(set()) == (VoterInput(), False)
    assert voter_input.caught_up({A, B, C}) == (VoterInput((B, C, A), 1), True)


def test_a_flood_is_merged_into_its_final_state_and_taken_before_a_deadline():
    inputs, voter = VoterInputs({}), ("day", 1)
    for option in range(1000):
        inputs.offer(voter, VoterInput(), VoterInput().add(Reaction(option)), now=0)
    assert len(inputs.due(0, closing=False)) == FREE_CHANGES
    assert [vote_change.voter_input.choice for vote_change in inputs.due(0, closing=True)] == [
        *range(FREE_CHANGES),
        999,
    ]
