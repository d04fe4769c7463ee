"""The scorings that judge tricks against a bid. All of them wait for the last trick."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Literal, final

from attrs import field, frozen
from attrs.validators import optional

from trickcore._cards.cardset import CardSet
from trickcore._checks import among, check_whole, whole
from trickcore._moves.moves import bids_in, blind_bidders
from trickcore._rules.scoring.item import Award
from trickcore._rules.scoring.outcome import Outcome
from trickcore._rules.scoring.scoring import Scoring, TrickCountScoring, parts_of, signs_of
from trickcore._rules.scoring.tally import CompiledScoring, Context, Tally
from trickcore._rules.teams import Teams, team_of
from trickcore._wording import counted


@final
@frozen(kw_only=True)
class TeamBids(TrickCountScoring):
    """The scoring of Spades: a team must take at least the sum of its bids.

    If it does, it scores for each trick that it bid, and 1 for each extra trick, which is called a
    *bag*. If it does not, it loses the points for its bid. A bid of 0 is called *nil*, and is
    scored separately.

    >>> from trickcore import Call, Outcome, Trick
    >>> tricks = [Trick(0, "AS 2S 3S 4S"), Trick(0, "AH 2H 3H 4H")]
    >>> bids = [(seat, Call("bid", bid)) for seat, bid in enumerate([1, 1, 0, 1])]
    >>> TeamBids().score(Outcome(tricks, calls=bids, teams=[[0, 2], [1, 3]]))
    (111, -20, 111, -20)
    """

    #: The points that each trick of the bid wins or loses.
    per_trick: int = field(default=10, validator=whole(low=1))
    #: The points that a nil wins or loses.
    nil: int = field(default=100, validator=whole(low=0))
    #: Whether a nil bidder's tricks are all bags, or count towards the team's bid.
    nil_tricks: Literal["bags", "count"] = field(default="bags", validator=among(["bags", "count"]))
    #: When a team has collected this many bags, it loses ``per_trick`` for each of them. With 0,
    #: there is no penalty.
    bag_limit: int = field(default=10, validator=whole(low=0))
    #: The points that a `BlindNil` wins or loses. With 0, it scores as any other nil.
    blind_nil: int = field(default=0, validator=whole(low=0))
    _needs: ClassVar[str] = "bids"

    def describe(self) -> str:
        nil_tricks = "are bags" if self.nil_tricks == "bags" else "count towards the team's bid"
        cost = counted(self.bag_limit * self.per_trick, "point")
        text = (
            f"A team that takes the sum of its bids scores {self.per_trick} for each trick bid, "
            "and 1 for each trick over, which is a bag. One that falls short loses "
            f"{self.per_trick} for each trick bid. A nil wins {self.nil} if its bidder takes no "
            f"trick, and otherwise loses {self.nil}; that player's tricks {nil_tricks}."
        )
        if self.blind_nil:
            text += f" A blind nil wins or loses {self.blind_nil}."
        if self.bag_limit:
            text += f" Bags add up from hand to hand, and every {self.bag_limit} cost {cost}."
        return text

    def _awards(self, tally: Tally) -> Iterator[Award]:
        if not tally.is_over:
            return
        bids = bids_in(tally.context.calls)
        for team in tally.teams:
            for seat in (seat for seat in team if bids.get(seat) == 0):
                details = {"tricks": tally.tricks([seat])}
                stake, name = self.nil, "nil"
                if self.blind_nil and seat in blind_bidders(tally.context.calls):
                    stake, name, details["blind"] = self.blind_nil, "blind nil", 1
                points, how = (-stake, "failed") if details["tricks"] else (stake, "made")
                yield Award(seat, points, f"{name} {how}", kind="nil", details=details)
            bid, taken, bags = self._bid_tricks_and_bags(tally, bids, team)
            if bid:
                points = self.per_trick * (bid if taken >= bid else -bid)
                yield _bid_award(team[0], points, bid, taken)
            if bags:
                details = {"bags": bags}
                yield Award(team[0], bags, counted(bags, "bag"), kind="bags", details=details)
            held = tally.context.carried[team[0]] + bags
            if lost := held - self._kept(held):
                points, reason = -self.per_trick * lost, f"penalty for {counted(lost, 'bag')}"
                yield Award(team[0], points, reason, kind="bag_penalty", details={"bags": lost})

    def _compile(self, tricks: int) -> CompiledScoring:
        return super()._compile(tricks)._replace(carry=self._carry)

    def _groups(self, teams: Teams, context: Context) -> Teams:
        nils = [seat for seat, bid in bids_in(context.calls).items() if bid == 0]
        others = (tuple(seat for seat in team if seat not in nils) for team in teams)
        return (*filter(None, others), *((seat,) for seat in nils))

    def _bid_tricks_and_bags(
        self, tally: Tally, bids: dict[int, int], team: tuple[int, ...]
    ) -> tuple[int, int, int]:
        """Return a team's bid, the tricks that count towards it, and its new bags."""
        bid = sum([bids.get(seat, 0) for seat in team])
        apart = [seat for seat in team if bids.get(seat) == 0 and self.nil_tricks == "bags"]
        nil_tricks = tally.tricks(apart)
        taken = tally.tricks(team) - nil_tricks
        return bid, taken, max(taken - bid, 0) + nil_tricks

    def _kept(self, bags: int) -> int:
        return bags % self.bag_limit if self.bag_limit else bags

    @property
    def carried_name(self) -> str:
        return "bags"

    def carry_over(self, outcome: Outcome) -> Sequence[int]:
        return self._carry(Tally.of(outcome))

    def _carry(self, tally: Tally) -> Sequence[int]:
        bids, carried = bids_in(tally.context.calls), list(tally.context.carried)
        for team in tally.teams:
            kept = self._kept(carried[team[0]] + self._bid_tricks_and_bags(tally, bids, team)[2])
            for seat in team:
                carried[seat] = kept
        return carried


def check_bags(scoring: Scoring, counts: Sequence[int]) -> None:
    """Refuse counts that a `TeamBids` in this scoring could not have carried over."""
    for part in parts_of(scoring):
        if isinstance(part, TeamBids):
            most = part.bag_limit - 1 if part.bag_limit else None
            for bags in counts:
                check_whole("the number of bags", bags, 0, most)


def _bid_award(seat: int, points: int, bid: int, taken: int) -> Award:
    details = {"bid": bid, "tricks": taken}
    return Award(seat, points, f"bid {bid}, took {taken}", kind="bid", details=details)


@final
@frozen
class ExactBid(TrickCountScoring):
    """A seat that takes exactly the number of tricks that it bid scores ``points``."""

    points: int = field(validator=whole())
    #: Further points for each trick, if the bid is exact.
    per_trick: int = field(default=0, kw_only=True, validator=whole())
    #: The points for each trick too many or too few, if the bid is not exact.
    per_miss: int = field(default=0, kw_only=True, validator=whole())
    _needs: ClassVar[str] = "bids"

    def describe(self) -> str:
        text = f"Taking exactly the number of tricks bid scores {counted(self.points, 'point')}"
        text += f", and {self.per_trick} for each of them." if self.per_trick else "."
        if self.per_miss:
            text += f" A missed bid scores {self.per_miss} for each trick over or under."
        return text

    def _awards(self, tally: Tally) -> Iterator[Award]:
        if not tally.is_over:
            return
        bids = bids_in(tally.context.calls)
        for team in tally.teams:
            if own := [bids[seat] for seat in team if seat in bids]:
                bid, taken = sum(own), tally.tricks(team)
                made = self.points + self.per_trick * taken
                points = made if taken == bid else self.per_miss * abs(taken - bid)
                yield _bid_award(team[0], points, bid, taken)

    def _signs(self, pack: CardSet) -> set[int]:
        return signs_of(self.points, self.per_trick, self.per_miss)


@final
@frozen(kw_only=True)
class Makers(TrickCountScoring):
    """The scoring of Euchre: the declarer's team, the *makers*, must take most of the tricks."""

    #: The makers' points for taking more than half of the tricks.
    made: int = field(default=1, validator=whole())
    #: Their points instead, if they take every trick.
    march: int = field(default=2, validator=whole())
    #: Their points instead, if the declarer takes every trick alone.
    alone: int = field(default=4, validator=whole())
    #: The points of each other team, if the makers fail.
    euchred: int = field(default=2, validator=whole())
    #: Those points instead, for a team whose player defended alone. By default, the same.
    euchred_alone: int | None = field(default=None, validator=optional(whole()))
    _needs: ClassVar[str] = "declarer"

    def describe(self) -> str:
        alone = (
            "" if self.euchred_alone is None else f", or {self.euchred_alone} if one defended alone"
        )
        return (
            f"The team that made trumps scores {self.made} for most of the tricks, or "
            f"{self.march} for all of them, or {self.alone} for all of them alone. With fewer, it "
            f"is euchred and its opponents score {self.euchred}{alone}."
        )

    def _awards(self, tally: Tally) -> Iterator[Award]:
        maker = tally.context.declarer
        if maker is None or not tally.is_over:
            return
        makers = team_of(tally.teams, maker)
        taken, tricks = tally.tricks(makers), tally.tricks(range(len(tally.trick_masks)))
        if 2 * taken <= tricks:
            for team in (team for team in tally.teams if team != makers):
                points, reason = self.euchred, "euchred the makers"
                if self.euchred_alone is not None and set(team) & set(tally.context.sitting_out):
                    points, reason = self.euchred_alone, f"{reason}, alone"
                yield Award(team[0], points, reason, kind="euchre")
        elif taken < tricks:
            reason = f"made trumps, took {taken}"
            yield Award(maker, self.made, reason, kind="made", details={"tricks": taken})
        elif set(makers) & set(tally.context.sitting_out):
            yield Award(maker, self.alone, "every trick, alone", kind="march_alone")
        else:
            yield Award(maker, self.march, "every trick", kind="march")

    def _signs(self, pack: CardSet) -> set[int]:
        return signs_of(self.made, self.march, self.alone, self.euchred, self.euchred_alone or 0)
