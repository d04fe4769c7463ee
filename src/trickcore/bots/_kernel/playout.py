"""Where a batch of rollouts starts, and what it leaves behind."""

from attrs import Factory, define, frozen

from trickcore import Contract, Outcome, Rank, Suit
from trickcore._table.trick import played_trick
from trickcore.bots._kernel.lanes import Hands, Lanes, by_lane
from trickcore.bots._kernel.picks import Pick, indexes_by_lane


@frozen
class Start:
    """A position in every lane. They differ only in the hands and in what each is to try."""

    contract: Contract
    dealer: int
    trump: Suit | None
    lanes: Lanes
    #: The hands after any pass, with the cards that have been played put back.
    hands: Hands
    #: The index of each card played so far, and the seat that played it.
    cards: bytes = b""
    players: bytes = b""
    #: For each card index, the lanes that must play it next. If empty, the policy chooses.
    forced: dict[int, int] = Factory(dict)
    #: For each declared base rank of dominoes, the lanes that have it.
    bases: dict[Rank, int] = Factory(dict)
    #: For some seats, the lanes in which that seat goes for the moon.
    shooting: dict[int, int] = Factory(dict)


@define
class Playout:
    """How every lane went."""

    lanes: Lanes
    #: The card played at each turn. Lanes that had none to play then are in no suit.
    picks: list[Pick] = Factory(list)
    #: For each trick and seat, the lanes in which the seat led it, and won it.
    leaders: list[list[int]] = Factory(list)
    winners: list[list[int]] = Factory(list)
    #: For each seat, the lanes in which it shot the moon, where the contract has one.
    moons: list[int] = Factory(list)
    #: In dominoes, for each place and seat, the lanes in which the seat took that place.
    places: list[list[int]] = Factory(list)

    def cards_by_lane(self) -> list[bytes]:
        """The index of each card played in each lane, in order."""
        turns = [indexes_by_lane(pick, self.lanes.count) for pick in self.picks]
        return [bytes(i for i in lane if i is not None) for lane in zip(*turns, strict=True)]

    def outcomes(self, seats: int, trump: Suit | None) -> list[Outcome]:
        """Each lane as the engine would show it to a scoring. This is the slow way out."""
        count = self.lanes.count
        places = [by_lane(place, count) for place in self.places]
        leaders = [by_lane(leader, count) for leader in self.leaders]
        outcomes = []
        for lane, cards in enumerate(self.cards_by_lane()):
            tricks = [
                played_trick(leader[lane].bit_length() - 1, cards[at : at + seats], seats, trump)
                for leader, at in zip(leaders, range(0, len(cards), seats), strict=False)
            ]
            out = [place[lane].bit_length() - 1 for place in places]
            outcomes.append(Outcome(tricks, seats, out, moon="add"))
        return outcomes
