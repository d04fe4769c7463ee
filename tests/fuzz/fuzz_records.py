"""Coverage-guided fuzzing of every reader, outside CI. It needs ``atheris``.

python -m tests.fuzz.fuzz_records SCRATCH_FOLDER tests/data/records tests/data/releases

Add ``-max_len=60`` and leave out those two folders to fuzz only typed moves.
"""

import json
import random
import sys
from contextlib import suppress
from itertools import islice
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["trickcore"]):
    from examples.games import king, skat
    from tests.playing import states
    from tests.releases.samples import CLASSES
    from trickcore import Call, Match, NotationError, Play, RecordError, records
    from trickcore.games import barbu, euchre, hearts, spades

GAMES = [hearts.game(moon="choice"), barbu.classic(), spades.game(), euchre.game()]
PBN = """% PBN 2.1\r\n[Event "a {b} \\"c\\""]\n{ a comment }\n; another
[Deal "N:QT9876.AQ3.T8.Q8 .T976542.AQ5.764 - AK32.K8.J632.532"]\n\n[Deal "?"]\n"""


def samples():
    """Something sound for each reader to start from. Saved files are in tests/data."""
    yield PBN
    for game in GAMES:
        yield json.dumps(records.to_json(game))
        line = [match for match, _ in zip(states(Match.start(game, 1)), range(70), strict=False)]
        values = [line[at].view(seat) for at in (1, 3, 9) for seat in (*line[at].to_act[:1], None)]
        values += [line[-1].view(0), *{type(e): e for e in line[-1].events(0)}.values()]
        values += [m.check(m.to_act[0], move) for m in line[:6] for move in (Play("9S"), Call("x"))]
        yield from (json.dumps(records.to_json(value)) for value in values if value is not None)
        yield records.dumps(line[-1].scoresheet, notes={"names": ["Ann"]})
    yield from ("queen of spades", "bid nil", "order it up", "double di, seat 1", "trumps in ♠")


def first_view_of_each_prompt():
    views = {}
    for game in [*GAMES, spades.game(blind_nil=200, blind_behind=0), skat.GAME, king.GAME]:
        for match in islice(states(Match.start(game, 1)), 70):
            view = match.view(next(iter(match.to_act), 0))
            views.setdefault((game, type(view.prompt), getattr(view.prompt, "step", None)), view)
    return list(views.values())


VIEWS = first_view_of_each_prompt()


def read(data):
    if len(data) < 1100:
        for view in VIEWS:
            with suppress(NotationError):
                names = ["Ann", "Bo B", "1", "Di"][: view.seats]
                view.check(view.parse_move(data.decode(errors="surrogateescape"), names))
    with suppress(RecordError):
        sheet = records.loads_scoresheet(data, CLASSES)
        for result in sheet.results:
            assert result.raw_scores
        assert records.loads_scoresheet(records.dumps(sheet), CLASSES).totals == sheet.totals
    with suppress(NotationError):
        records.deals_from_pbn(data)
    with suppress(NotationError):
        records.hands_from_pbn(data.decode("latin-1"))
    for reader in (records.move_from_json, records.loads_notes):
        with suppress(RecordError):
            reader(data)
    with suppress(RecordError):
        records.game_from_json(data).describe()
    with suppress(RecordError):
        records.to_json(records.loads(data, CLASSES).view(0))
    for game in GAMES:
        for reader in (records.view_from_json, records.event_from_json, records.refusal_from_json):
            with suppress(RecordError):
                reader(data, game)


def mutate(data, most, seed):
    """Most changes to bytes only break the JSON, so two times in three change one value in it."""
    rng = random.Random(seed)
    with suppress(ValueError, RecursionError, IndexError):
        if rng.random() < 2 / 3:
            tree = json.loads(data)
            slots, todo = [], [tree]
            while todo:
                node = todo.pop()
                keys = (
                    node
                    if isinstance(node, dict)
                    else range(len(node))[:6]
                    if isinstance(node, list)
                    else ()
                )
                slots += [(node, key) for key in keys]
                todo += [node[key] for key in keys]
            (node, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
            borrowed = json.dumps(other[other_key]).encode()
            own = atheris.Mutate(json.dumps(node[key]).encode(), 400)
            node[key] = json.loads(rng.choice([borrowed, own]))
            return json.dumps(tree).encode()[:most]
    return atheris.Mutate(data, most)


if __name__ == "__main__":
    for number, sample in enumerate(samples()):
        Path(sys.argv[1], f"sample-{number}").write_text(sample, encoding="utf-8")
    atheris.Setup(sys.argv, read, custom_mutator=mutate)
    atheris.Fuzz()
