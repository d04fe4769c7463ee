"""Coverage-guided fuzzing of the readers, outside CI. It needs ``atheris``.

python -m tests.fuzz.fuzz_records SCRATCH_FOLDER tests/data/records/v1 -max_total_time=300
"""

import json
import random
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["trickcore"]):
    from trickcore import RecordError, records


def read(data):
    with suppress(RecordError):
        records.move_from_json(data)
    with suppress(RecordError):
        records.to_json(records.loads(data).view(0))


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
    atheris.Setup(sys.argv, read, custom_mutator=mutate)
    atheris.Fuzz()
