"""A browser is sent its own seat's views and events, and nothing else."""

import json
import re

import pytest
from attrs import evolve

from examples.table.tokens import digest_of
from trickcore import CardSet, Match, records
from trickcore.games import PRESETS
from trickcore.rules import AfterHands

from .positions import HEARTS, euchre, start

SEED = 271828182845904523536
CARD = re.compile(r'"([2-9TJQKA][CDHS])"')
POSITION = {"type", "version", "view", "events", "counts_as", "can_undo"}
FIELDS = {
    "ok": {"type", "token", "menu", "address", "version", "games"},
    "table": {"type", "id", "people", "seats", "watchers", "free_seats"}
    | {"upcoming", "playing", "invite", "host", "role"}
    | {"seat_link", "deals_for_host", "paused", "stalled"},
    "match": {*POSITION, "rules", "last_trick", "undone"},
    "moved": POSITION,
}


def play_to_the_end(players):
    leader = players[0]
    while not leader.view["is_over"]:
        due = [seat for seat in leader.view["to_act"] if seat < len(players)]
        if not due:
            leader.receive()
            continue
        mover = players[due[0]]
        while mover.version < leader.version:
            mover.receive()
        version = mover.move()["version"]
        while leader.version < version:
            leader.receive()


def every_position(final):
    positions = [Match.start(final.game, final.seed)]
    for deal in final.deals:
        for seat, move in deal.history:
            positions.append(positions[-1].apply(seat, move))
    return positions


def hidden_from(match, seat):
    """The whole pack, undealt cards and discards too, but for what this seat has seen."""
    deal = match.deal
    seen = {card for _, card in match.view(None).plays} | {match.view(None).turned}
    if seat is not None:
        given = (getattr(move, "cards", ()) for mover, move in deal.history if mover == seat)
        seen.update(deal.hands[seat], *given)
    return {card.code for card in CardSet.pack() if card not in seen}


@pytest.mark.slow
@pytest.mark.parametrize(
    "opening",
    [
        start("hearts", SEED, target=50),
        Match.start(evolve(PRESETS["classic_barbu"].game(), ending=AfterHands(8)), SEED),
        start("spades", SEED, target=1, floor=-1),
        start("oh_hell", SEED, players=7, most_cards=3),
        start("euchre", SEED, target=5),
    ],
    ids=lambda match: match.game.name,
)
def test_every_frame_of_a_match_holds_only_what_its_seat_may_know(host, connect, opening):
    table = host.lay(opening, ["Ann", "Bob"])
    watcher = connect(host.url, table=table.id)
    players = [connect(host.url, token, table.id) for token in table.tokens]
    play_to_the_end(players)
    positions = every_position(host.stored_match(table.id))
    names = [seat["name"] for seat in watcher.table["seats"]]

    for seat, client in [*enumerate(players), (None, watcher)]:
        client.catch_up()
        secrets = [str(SEED), *map(digest_of, table.tokens)]
        secrets += [token for token in table.tokens if token != client.token]
        secrets += [other.table["seat_link"] for other in players if other is not client]
        secrets += [table.invite] if seat is None else []
        versions = []
        for frame in client.frames:
            text = json.dumps(frame)
            assert frame.keys() <= FIELDS[frame["type"]]
            assert not [secret for secret in secrets if secret in text]
            if "view" not in frame:
                assert not CARD.search(text)
                continue
            versions.append(frame["version"])
            match = positions[frame["version"] - 1]
            assert frame["view"] == records.to_json(match.view(seat))
            assert not set(CARD.findall(json.dumps(frame["view"]))) & hidden_from(match, seat)

        assert versions == list(range(versions[0], len(positions) + 1))
        told = [event for frame in client.frames for event in frame.get("events", [])]
        for event in (event for event in told if event["type"] == "hand_scored"):
            tricks = positions[-1].deals[event["result"]["number"] - 1].tricks
            won = [sum(trick.winner == s for trick in tricks) for s in range(len(names))]
            assert event.pop("tricks") == won
        since = len(positions[versions[0] - 1].events(seat))
        assert told == [
            {**records.to_json(event), "text": event.describe(names)}
            for event in positions[-1].events(seat, since)
        ]


def test_the_discard_reaches_only_the_dealer_and_the_undealt_cards_nobody(host, connect):
    table = host.lay(euchre(target=1), ["Ann", "Bob", "Cy", "Di"])
    watcher = connect(host.url, table=table.id)
    players = [connect(host.url, token, table.id) for token in table.tokens]
    players[1].move(records.to_json(HEARTS))
    players[0].await_turn()
    players[0].move({"type": "pick", "cards": ["9C"]})
    play_to_the_end(players)

    for client in [*players, watcher]:
        client.do("open", table=table.id)
        text = json.dumps([f for f in client.frames if f["type"] != "ok"], ensure_ascii=False)
        told = {card for card in CardSet("9C QS KS AS") if re.search(f'"{card.code}"|{card}', text)}
        assert told == set(CardSet("9C" if client is players[0] else ""))


def test_a_stranger_with_the_link_only_watches(host, connect):
    table = host.lay(start())
    stranger = connect(host.url, table=table.id)
    assert (stranger.view["seat"], stranger.view["hand"]) == (None, [])
    move = {"type": "play", "card": "2C"}
    assert stranger.ask("move", at=stranger.version, move=move)["code"] == "no_seat"
    assert stranger.ask("hint", at=stranger.version)["code"] == "no_seat"
    assert stranger.ask("undo", at=stranger.version)["code"] == "no_seat"
    assert stranger.ask("replace", player=0)["code"] == "no_seat"
    assert stranger.ask("deal", at=stranger.version)["code"] == "not_host"


def test_a_friend_who_comes_late_sees_no_hand_until_the_next_match(host, connect):
    table = host.lay(start())
    ann, bob = connect(host.url, table.tokens[0], table.id), connect(host.url, table=table.id)
    bob.do("sit", name="Bob", invite=table.invite)
    bob.do("open", table=table.id)
    assert bob.view["hand"] == []
    ann.deal()
    bob.catch_up()
    assert (bob.view["seat"], len(bob.view["hand"])) == (1, 13)


def test_each_visitor_is_given_a_long_token_of_their_own(host, connect):
    tokens = {connect(host.url).token for _ in range(5)}
    assert [len(token) for token in tokens] == [43] * 5
