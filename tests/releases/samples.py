"""Files as a release saves them, and what each must still hold when a later release opens it.

To add the samples of a new release, run this on its commit. Never change them afterwards.

    python -m tests.releases.samples tests/data/releases/VERSION
"""

import json
import sys
from pathlib import Path
from random import Random

from examples import custom_game
from examples.games import gong_zhu, hokm, king, skat, trex, whist
from tests.own_rules import OWN_CLASSES
from tests.releases.playthroughs import MATCHES, pick
from trickcore import Call, Match, Scoresheet, records
from trickcore.games import barbu, euchre, hearts, oh_hell, spades

CLASSES = (
    *OWN_CLASSES,
    whist.OddTricks,
    trex.Showing,
    trex.ShownCards,
    gong_zhu.PigAndGoat,
    custom_game.MostOfOneSuit,
    custom_game.ChangeSuit,
    *(hokm.FirstFive, hokm.SevenTricks, hokm.LosersDeal, king.NoHighCard, king.OneQueenEach),
)
# These are apart because two of the classes are named Auction.
SKAT_CLASSES = (
    *(skat.JacksAreTrumps, skat.Auction, skat.TakeOrHand, skat.Discard, skat.NameTheGame),
    *(skat.Announce, skat.ShowIfOuvert, skat.SuitGameOrGrand, skat.NullGame),
)
#: The games that a new release saves. Earlier releases' samples cover the older rule objects.
GAMES = {
    **{name: MATCHES[name] for name in ("hearts", "classic_barbu", "spades", "own_steps")},
    "kitty": (hearts.game(players=5, kitty=True, reset=True), []),
    "blind_nil": (spades.game(blind_nil=200, blind_behind=0, nil_pass=1, least_bid=4), []),
    "whole_pack": (oh_hell.game(whole_pack=True, most_cards=13, bonus=5), []),
    "euchre_options": (
        euchre.game(
            farmers_hand=True, partners_best=True, defend_alone=True, loner_lead="loner_left"
        ),
        [],
    ),
    **{f"example_{game.GAME.name}": (game.GAME, []) for game in (hokm, king, skat)},
}
NOTES = {"names": ["Zoë", "Bob", "李", "Di"], "table": 4}


def after_a_move(match, rng):
    seat = pick(rng, match.to_act)
    return match.apply(seat, pick(rng, match.legal_moves(seat)))


def played_on(match, hands, rng):
    """Returns the match after this many more hands, or at its end."""
    last = len(match.results) + hands
    while not match.is_over and len(match.results) < last:
        match = after_a_move(match, rng)
    return match


def entry_for(result):
    """Returns the arguments of `Scoresheet.add` for a hand that was played."""
    if result.thrown_in:
        return {"contract": result.contract.name, "thrown_in": True}
    bids = {seat: call.value for seat, call in result.calls if call == Call("bid", call.value)}
    has_bidding = "Bidding" in [type(step).__name__ for step in result.contract.steps]
    blind = [seat for seat, call in result.calls if call == Call("blind_nil")]
    bids |= dict.fromkeys(blind, 0)
    alone = [seat for seat, call in result.calls if call == Call("alone")]
    return {
        "blind": blind,
        "lone_defender": next((seat for seat in alone if seat != result.declarer), None),
        "contract": result.contract.name,
        "scores": result.raw_scores,
        "bids": [bids[seat] for seat in sorted(bids)] if has_bidding else None,
        "doubles": result.doubles,
        "declarer": result.declarer,
        "alone": bool(result.sitting_out),
        "trump": result.trump,
        "base": result.base,
        "carried": result.carried or None,
    }


def summary_of_match(match):
    """Returns where a match stands, and where two more hands of seeded play take it."""
    later = played_on(match, 2, Random(0))
    return {
        "phase": match.view(None).phase,
        "to_act": list(match.to_act),
        "hands": [hand.code for hand in match.deal.hands],
        "moves": sum(len(deal.history) for deal in match.deals),
        "totals": list(match.totals),
        "carried": list(match.scoresheet.carried),
        "later_totals": list(later.totals),
        "later_winners": list(later.winners),
    }


def summary_of_sheet(sheet):
    return {
        "hands": [[r.contract.name, r.dealer, *r.scores] for r in sheet.results],
        "totals": list(sheet.totals),
        "carried": list(sheet.carried),
        "winners": list(sheet.winners),
        "doubles_owed": [list(sheet.doubles_owed(seat)) for seat in range(sheet.game.seats)],
    }


def unfinished_matches(game, deals):
    """Returns a match in the middle of each kind of step that a few short matches reach."""
    found = {}
    for seed in range(12):
        match, rng = Match.start(game, seed, 1, deals), Random(seed)
        while not match.is_over and len(match.results) < 2:
            view = match.view(match.to_act[0])
            step = getattr(view.prompt, "step", None)
            name = view.phase if step is None else f"{view.phase}-{type(step).__name__}"
            is_started = len(view.plays) == 2 or 0 < len(view.passed) < view.seats
            if is_started or view.phase not in ("play", "pass"):
                found[name] = match
            match = after_a_move(match, rng)
    return found


def write_samples(folder, games):
    expected = {}

    def save(name, saved, notes=None, **more):
        records.save(saved, folder / f"{name}.json", notes=notes)
        summary = summary_of_match if isinstance(saved, Match) else summary_of_sheet
        expected[name] = {"summary": summary(saved), "notes": notes or {}, **more}

    for name, (game, deals) in games.items():
        for step, match in unfinished_matches(game, deals).items():
            save(f"match-{name}-{step}", match)
        start = {"totals": [2] * game.seats}
        if game.contracts[0].scoring.carried_name:
            start["carried"] = [1] * game.seats
        match = played_on(Match.start(game, 3, **start), 4, Random(3))
        save(f"match-{name}-notes", match, NOTES)
        *earlier, last = map(entry_for, match.results)
        sheet = Scoresheet.start(game, match.scoresheet.first_dealer, **start)
        for entry in earlier:
            sheet = sheet.add(**entry)
        last = json.loads(json.dumps(last, default=lambda suit: suit.code))
        last["base"] = match.results[-1].base and match.results[-1].base.code
        save(f"sheet-{name}", sheet, NOTES, next_hand=last, later_totals=list(match.totals))
    # These hands are entered by what happened in them, and the sheet has an adjustment.
    sheet = Scoresheet.start(spades.game()).add(bids=[4, 3, 3, 2], tricks=[5, 2, 4, 2])
    sheet = sheet.adjust([-50, 0, -50, 0], "a revoke").add(bids=[0, 4, 5, 2], tricks=[1, 5, 4, 3])
    last = {"bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}
    save("sheet-adjusted", sheet, next_hand=last, later_totals=list(sheet.add(**last).totals))
    sheet = Scoresheet.start(barbu.classic()).add("no_king", taken=["", "KH", "", ""])
    sheet = sheet.add("dominoes", out=[2, 0, 1], base="8", doubles={1: [0], 0: [1]})
    last = {"contract": "trumps", "trump": "S", "tricks": [7, 2, 2, 2]}
    save("sheet-entered", sheet, next_hand=last, later_totals=list(sheet.add(**last).totals))
    rows = ",\n".join(f"{json.dumps(name)}: {json.dumps(row)}" for name, row in expected.items())
    (folder / "expected.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True)
    write_samples(Path(sys.argv[1]), GAMES)
