"""Who is at a table, and what they have agreed to play."""

from dataclasses import dataclass, replace
from typing import Self

from .menu import Setup
from .messages import Frame

_COMPUTERS = ("Ada", "Blaise", "Grace", "Kurt", "Emmy", "Alan", "Hedy", "Konrad")


@dataclass(frozen=True)
class Player:
    name: str
    #: The digest of a person's token; `None` for a computer.
    key: str | None = None


@dataclass(frozen=True)
class Party:
    invite: str
    #: The people who will be dealt into the next match, the host first.
    people: tuple[Player, ...]
    upcoming: Setup
    #: Settled at the deal. Nobody changes seats in a match, so nobody sees two hands.
    playing: Setup | None = None
    seats: tuple[Player, ...] = ()
    #: The keys of the absent people for whom a computer is playing.
    replaced: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, data: Frame) -> Self:
        return cls(
            data["invite"],
            tuple(Player(**person) for person in data["people"]),
            Setup(**data["upcoming"]),
            data["playing"] and Setup(**data["playing"]),
            tuple(Player(**player) for player in data["seats"]),
            tuple(data["replaced"]),
        )

    @property
    def free_seats(self) -> int:
        return self.upcoming.game().seats - len(self.people)

    def includes(self, key: str) -> bool:
        return any(person.key == key for person in self.people)

    def seat_of(self, key: str) -> int | None:
        return next((seat for seat, player in enumerate(self.seats) if player.key == key), None)

    def is_computer(self, seat: int) -> bool:
        return self.seats[seat].key in (None, *self.replaced)

    def dealt_in(self, seats: int) -> Self:
        """The party at the start of its next match, with computers in the empty seats."""
        people = tuple(person for person in self.people if person.key not in self.replaced)
        taken = {person.name.casefold() for person in people}
        computers = [Player(name) for name in _COMPUTERS if name.casefold() not in taken]
        lineup = (*people, *computers)[:seats]
        return replace(self, people=people, playing=self.upcoming, seats=lineup, replaced=())
