from bot.discord_ui.api.pacer import Pacer


def test_a_burst_goes_at_once_and_the_rest_are_spaced():
    pacer = Pacer(3, 10)
    assert [pacer.take(0) for _ in range(5)] == [0, 0, 0, 10, 20]
    assert pacer.next_turn == 30


def test_idling_earns_no_more_than_one_burst():
    pacer = Pacer(2, 10, empty_at=0)
    assert [pacer.take(0) for _ in range(2)] == [0, 10]
    assert [pacer.take(1000) for _ in range(3)] == [0, 0, 10]
