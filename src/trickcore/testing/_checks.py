"""Running the engine's invariants over many random plays of a contract or a game.

The plays come from fixed seeds and not from Hypothesis, so that a check can itself be called
inside a property, on a game that Hypothesis drew.
"""

from random import Random

from trickcore import Contract, Game, Match
from trickcore._checks import check_kind, check_whole
from trickcore._engine.match import deals_finished
from trickcore._rules.game import as_game
from trickcore.bots import BotError, RuleBot, SearchBot
from trickcore.bots._match_guards import apply_bot_move
from trickcore.testing._invariants import check_finished, check_position, require
from trickcore.testing._skewed_deals import first_deals

# Every move of a match's first hands is checked, and this fraction of the later ones.
_FULLY_CHECKED_HANDS = 2
_LATER_FRACTION = 0.1
_RULE_BOT, _SEARCH_BOT = RuleBot(), SearchBot(worlds=8)


def check_contract(contract: Contract, examples: int = 20, total: int | None = None) -> None:
    """Play random hands of a contract, and raise `AssertionError` if any check fails.

    Some of the hands have very long suits. The same hands are played on every run. It checks that:

    - No card appears or disappears.
    - A move is accepted if, and only if, it is listed as legal.
    - The seat to move always has a move, and the hand ends.
    - A move does not change the old state.
    - The rules always give the same answer, and treat every seat alike.
    - The order in which the seats pass their cards does not matter.
    - Cards that a seat has not seen do not affect anything that it is told, or a bot's move.
    - The bots can play the contract.

    :param examples: How many hands to play.
    :param total: The sum of all the scores of a hand, if that is always the same.
    """
    check_kind("the contract", contract, Contract, "a Contract")
    for seed in range(check_whole("examples", examples, low=1)):
        match = _play_and_check(as_game(contract), Random(seed), 1)
        adds_up = total is None or sum(match.totals) == total or not match.results
        require(adds_up, f"the scores add up to {total}", match.deal)
    _check_bots(as_game(contract))


def check_game(
    game: Game, examples: int = 3, max_hands: int = 1000, *, must_end: bool = True
) -> None:
    """Run the checks of `check_contract` over whole matches, and check that they end.

    :param examples: How many matches to play.
    :param max_hands: A match that is longer than this counts as endless.
    :param must_end: Give `False` to stop an endless match without failing. That is for a game that
        random players may never finish, for example because random bids keep losing points.
    """
    check_kind("the game", game, Game, "a Game")
    check_whole("max_hands", max_hands, low=1)
    for seed in range(check_whole("examples", examples, low=1)):
        match = _play_and_check(game, Random(seed), max_hands)
        if must_end and not match.is_over:
            raise AssertionError(
                f"This must hold, and does not: the match ends within {max_hands} hands. Its "
                f"totals are {match.totals}. If that is only because the play is random, give "
                "must_end=False and a small max_hands."
            )
    _check_bots(game)


def _play_and_check(game: Game, rng: Random, max_hands: int) -> Match:
    deals = first_deals(game, rng, 8)
    match = Match.start(game, rng.getrandbits(64), rng.randrange(game.seats), deals)
    while not match.is_over and (finished := deals_finished(match)) < max_hands:
        if finished < _FULLY_CHECKED_HANDS or rng.random() < _LATER_FRACTION:
            check_position(match.deal, rng)
        seat = rng.choice(match.to_act)
        before, match = match, match.apply(seat, rng.choice(match.legal_moves(seat)))
        if deals_finished(match) > finished:
            deal = match.deals[finished]
            check_position(deal, rng)
            check_finished(deal, rng)
            require(match.undo() == before, "undo takes back exactly one move", deal)
    return match


def _check_bots(game: Game) -> None:
    """Let the bots play one hand. They call the rules with sampled hands, not only real ones."""
    match, rng = Match.start(game, seed=0), Random(0)
    while not deals_finished(match):
        seat = match.to_act[0]
        bot = _SEARCH_BOT if len(match.deal.history) % 3 == 0 else _RULE_BOT
        try:
            match = apply_bot_move(match, seat, match.view(seat), type(bot).__name__, bot, rng)
        except BotError as error:
            require(False, f"the bots can play it ({error})", match.deal)
