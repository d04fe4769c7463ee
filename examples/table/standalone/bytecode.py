"""Compiles the modules that the worker has imported, so that later visits start faster.

Pyodide and the bundle have only source files, and compiling them is most of the time of a start.
The export cannot compile them, because bytecode fits only the version of Python that made it.
"""

import asyncio
import io
import marshal
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path
from zipfile import ZipFile

#: These flags mean that Python uses the bytecode without reading the source (PEP 552).
_UNCHECKED_HASH = (1).to_bytes(4, "little")


async def with_bytecode(archive: str, imported_from: str) -> bytes:
    """Return a zip file with bytecode added for each of its modules that has been imported.

    ``imported_from`` is the entry of `sys.path`: the zip file, or a folder that it was unpacked in.
    """
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    result = io.BytesIO(Path(archive).read_bytes())
    with ZipFile(result, "a") as files:
        for name in files.namelist():
            if (path := f"{imported_from}/{name}") not in imported:
                continue
            source = files.read(name)
            code = compile(source, path, "exec", dont_inherit=True)
            # In a zip file Python looks beside the source, and in a folder under __pycache__.
            target = f"{name}c" if imported_from == archive else cache_from_source(name)
            header = MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source)
            files.writestr(target, header + marshal.dumps(code))
            # The player may already be playing, so their moves are handled in between.
            await asyncio.sleep(0.005)
    return result.getvalue()
