"""How every seat plays its tricks in a rollout.

In one sentence: duck when a trick costs and shed the costliest card when that is safe, or do the
opposite when a trick pays. What costs and pays comes from the contract's `Stakes`. A suit is
picked first and a rank second, so that most of the work is on 13 sets of lanes and not on 52.
"""

from operator import and_, or_

from trickcore._cards.card import SUIT_LENGTH
from trickcore.bots._kernel.lanes import any_of, exactly_one, first_of
from trickcore.bots._kernel.numbers import Numbers
from trickcore.bots._kernel.playout import Start
from trickcore.bots._kernel.table import Pick, Rows, Table
from trickcore.bots._stakes import stakes_of

# A card is *heavy* if it holds this share of all the points: it is worth playing around.
_HEAVY = 0.14
# The others turn on a seat that holds all the points taken, once those pass this share.
_MOON_ALARM = 0.52


class Policy:
    def __init__(self, start: Start, table: Table) -> None:
        self._table, self._every, self._coin = table, table.every, start.lanes.coin
        self._stakes = stakes = stakes_of(start.contract)
        worth = stakes.cards
        #: Card indexes, the costliest and then the highest first.
        self._costly = sorted(
            (i for i, value in enumerate(worth) if value < 0),
            key=lambda i: (worth[i], -(i % SUIT_LENGTH)),
        )
        self._heavy = [i for i in self._costly if -worth[i] >= _HEAVY * stakes.scale]
        self._costly_suits = {i // SUIT_LENGTH for i in self._costly if i not in self._heavy}
        self._prizes = [i for i, value in enumerate(worth) if value > 0]

        self._shooter, self._shooting = start.shooting
        #: For each seat, the lanes in which it has taken something costly.
        self._stained = [0] * table.seats
        self._cost_taken = Numbers(table.every)
        self._threat = [0] * table.seats
        self._open_trick()

    def _open_trick(self) -> None:
        table, tricks = self._table, self._stakes.tricks
        value = tricks[table.tricks] if table.tricks < len(tricks) else 0
        #: The lanes in which this trick costs so far, and in which it pays.
        self._costs = self._every if value < 0 else 0
        self._pays = self._every if value > 0 or (self._stakes.eager and value == 0) else 0
        #: The lanes in which nothing can be added to it that costs.
        self._harmless = any_of(table.unplayed[i] for i in self._costly) ^ self._every

    def played(self, cards: list[int]) -> None:
        self._costs |= any_of(cards[i] for i in self._costly)
        self._pays |= any_of(cards[i] for i in self._prizes)

    def trick_closed(self, winner: list[int], fallen: list[int]) -> None:
        if self._stakes.moon:
            self._watch_the_moon(winner, fallen)
        self._open_trick()

    def _watch_the_moon(self, winner: list[int], fallen: list[int]) -> None:
        self._stained = [
            was | won & self._costs for was, won in zip(self._stained, winner, strict=True)
        ]
        others = any_of(lanes for seat, lanes in enumerate(self._stained) if seat != self._shooter)
        self._shooting ^= self._shooting & others
        alone = exactly_one(self._stained)
        self._threat = [0] * len(winner)
        if alone:
            for i in self._costly:
                cost = round(-self._stakes.cards[i])
                self._cost_taken += Numbers.where(fallen[i] & alone, cost, self._every)
            all_costs = -sum(self._stakes.cards[i] for i in self._costly)
            alarm = alone & self._cost_taken.at_least(round(_MOON_ALARM * all_costs))
            self._threat = [alarm & lanes for lanes in self._stained]

    def moons(self) -> list[int]:
        """For each seat, the lanes in which it alone has taken anything costly."""
        alone = exactly_one(self._stained)
        return [alone & lanes for lanes in self._stained]

    def choose(self, legal: Rows) -> Pick:
        """One of the legal cards in each lane."""
        table, coin = self._table, self._coin
        present = [any_of(row) for row in legal]
        # One time in sixteen a seat plays high for low or low for high, so that no line is taken for certain.
        whim = coin() & coin() & coin() & coin()
        shooting = self._shooting & table.turn[self._shooter]
        if table.place == 0:
            return self._lead(legal, present, shooting, whim)
        return self._follow(legal, present, shooting, whim)

    def _lead(self, legal: Rows, present: list[int], shooting: int, whim: int) -> Pick:
        every = self._every
        keen = shooting | self._pays
        high = shooting
        if not self._stakes.eager:
            high |= self._harmless & (self._costs ^ every)
        if keen:
            masters = [keen & lanes for lanes in self._masters(legal)]
            present = self._preferring(present, masters)
            high |= any_of(masters)
        suit = self._any_suit(present)
        ranks = _in_suit(legal, suit)
        if self._heavy:
            ranks = self._preferring(
                ranks, [lanes ^ every | keen for lanes in self._among(self._heavy, suit)]
            )
        return suit, self._end(ranks, high, whim)

    def _follow(self, legal: Rows, present: list[int], shooting: int, whim: int) -> Pick:
        table, every = self._table, self._every
        last = every if table.place == table.seats - 1 else 0
        defending = any_of(self._threat) ^ any_of(map(and_, self._threat, table.turn))
        keen = shooting | self._pays & (self._costs ^ every) | defending & self._costs
        if self._stakes.partners:
            opposite = table.turn[table.seats // 2 :] + table.turn[: table.seats // 2]
            partner_wins = any_of(map(and_, opposite, table.winner))
        else:
            partner_wins = 0
        feeding_the_moon = defending & any_of(map(and_, self._threat, table.winner))

        suit = list(map(and_, present, table.led))
        void = any_of(suit) ^ every
        if table.trump is not None:
            ruffing = void & keen & present[table.trump] & (partner_wins ^ every)
            suit[table.trump] |= ruffing
            void ^= ruffing
        shed = [0] * SUIT_LENGTH
        shedding = void ^ void & (shooting | feeding_the_moon)
        discards = (legal[i // SUIT_LENGTH][i % SUIT_LENGTH] for i in self._costly)
        for i, lanes in zip(self._costly, first_of(discards, shedding), strict=True):
            suit[i // SUIT_LENGTH] |= lanes
            shed[i % SUIT_LENGTH] |= lanes
            void ^= lanes
        plain = [
            every if s != table.trump and s not in self._costly_suits else 0
            for s in range(len(suit))
        ]
        suit = list(
            map(or_, suit, self._any_suit(self._preferring([void & p for p in present], plain)))
        )

        ranks, beats = _in_suit(legal, suit), table.beats(suit)
        heavy = self._among(self._heavy, suit)
        if self._heavy:
            # Drop a heavy card under a higher one, and never win with it by choice.
            under = [
                lanes ^ lanes & (wins | shooting) for lanes, wins in zip(heavy, beats, strict=True)
            ]
            shed = list(map(or_, shed, under))
        if self._costly:
            ranks = self._preferring(ranks, shed)
        if self._heavy:
            ranks = self._preferring(ranks, [lanes ^ every | shooting for lanes in heavy])
        # A trick that can cost nothing is a chance to be rid of a high card.
        free = (last | self._harmless) & ((self._costs | keen) ^ every)
        if self._prizes and not self._stakes.eager:
            prizes = self._among(self._prizes, suit)
            ranks = self._preferring(
                ranks, [last & p & wins for p, wins in zip(prizes, beats, strict=True)]
            )
            ranks = self._preferring(ranks, [lanes ^ every for lanes in prizes])
        ducking = keen ^ keen & partner_wins ^ every
        ranks = self._preferring(ranks, [wins ^ ducking | free for wins in beats])

        winning = any_of(map(and_, ranks, beats))
        in_suit = any_of(map(and_, suit, table.led))
        thrifty = shooting | (every if self._stakes.eager else 0)
        high_to_win = keen & in_suit & (last ^ every) | (keen ^ every) & (last | free)
        high = winning & high_to_win | (winning | thrifty) ^ every
        return suit, self._end(ranks, high, whim)

    def _masters(self, legal: Rows) -> list[int]:
        """For each suit, the lanes in which its highest unplayed card is legal."""
        unplayed = self._table.unplayed
        return [
            any_of(
                map(and_, row[::-1], first_of(unplayed[at : at + SUIT_LENGTH][::-1], self._every))
            )
            for at, row in zip(range(0, len(unplayed), SUIT_LENGTH), legal, strict=True)
        ]

    def _among(self, cards: list[int], suit: list[int]) -> list[int]:
        """For each rank, the lanes in which that rank of this suit is one of these card indexes."""
        ranks = [0] * SUIT_LENGTH
        for i in cards:
            ranks[i % SUIT_LENGTH] |= suit[i // SUIT_LENGTH]
        return ranks

    def _preferring(self, options: list[int], liked: list[int]) -> list[int]:
        """The options that are liked, or all of them in lanes where none is."""
        kept = list(map(and_, options, liked))
        none = any_of(kept) ^ self._every
        return [good | option & none for good, option in zip(kept, options, strict=True)]

    def _any_suit(self, present: list[int]) -> list[int]:
        """One of the suits present, by a knock-out of coin flips."""
        clubs, diamonds, hearts, spades = present
        minor, major = self._either(clubs | diamonds, hearts | spades)
        return [
            *self._either(clubs & minor, diamonds & minor),
            *self._either(hearts & major, spades & major),
        ]

    def _either(self, first: int, second: int) -> tuple[int, int]:
        both = first & second
        heads = both & self._coin()
        return first ^ heads, second ^ both ^ heads

    def _end(self, ranks: list[int], high: int, whim: int) -> list[int]:
        """The highest rank in some lanes and the lowest in the rest."""
        high ^= whim
        highest = first_of(ranks[::-1], high)[::-1]
        return list(map(or_, highest, first_of(ranks, high ^ self._every)))


def _in_suit(legal: Rows, suit: list[int]) -> list[int]:
    """For each rank, the lanes in which that rank of this suit is legal."""
    c, d, h, s = suit
    return [
        club & c | diamond & d | heart & h | spade & s
        for club, diamond, heart, spade in zip(*legal, strict=True)
    ]
