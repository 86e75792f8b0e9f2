"""What a program answers: written by `opcert serve`, read by `Remote`."""

from collections.abc import Sequence
from typing import BinaryIO

from opcert_core.backend import Rejected, Unsupported
from opcert_core.dtypes import NAMES, Array
from opcert_core.protocol import framing
from opcert_core.protocol.framing import Header, Malformed, field

LONGEST_HEADER = 2**16
LONGEST_MESSAGE = 4000
"""In characters, of which JSON makes up to 12 bytes each."""

_END = b"end\n"
_REFUSALS: dict[str, type[Exception]] = {"unsupported": Unsupported, "rejected": Rejected, "error": RuntimeError}


def write_reply(stream: BinaryIO, number: int, fields: Header) -> None:
    framing.write_message(stream, {"id": number, "status": "ok"} | fields)


def write_outputs(stream: BinaryIO, number: int, outputs: Sequence[Array]) -> None:
    layouts = [{"dtype": NAMES[output.dtype], "shape": output.shape} for output in outputs]
    header = {"id": number, "status": "ok", "outputs": layouts}
    framing.write_message(stream, header, [*map(framing.pack, outputs), _END])


def write_refusal(stream: BinaryIO, number: int, error: Exception) -> None:
    status = next((name for name, kind in _REFUSALS.items() if isinstance(error, kind)), "error")
    message = f"{type(error).__name__}: {error}" if status == "error" else str(error)
    write_reply(stream, number, {"status": status, "message": message[:LONGEST_MESSAGE]})


def read_reply(stream: BinaryIO, number: int) -> Header:
    """The header of an `ok`. Any other status is raised as a plugin would raise it."""
    header = framing.read_header(stream, LONGEST_HEADER)
    if field(header, "id", int) != number:
        raise Malformed(f"it has the id {framing.sketch(header['id'])}, but the request had {number}")
    status = field(header, "status", str)
    if status in _REFUSALS:
        raise _REFUSALS[status](field(header, "message", str, ""))
    if status != "ok":
        raise Malformed(f"its status is {framing.sketch(status)}, not one of ok, {', '.join(_REFUSALS)}")
    return header


def read_outputs(stream: BinaryIO, header: Header, allowance: int) -> list[Array]:
    """The tensors that follow `header`, unless they would take more than `allowance` bytes."""
    layouts = [framing.layout_of(record) for record in field(header, "outputs", list)]
    if (total := sum(map(framing.size_of, layouts))) > allowance:
        raise Malformed(f"its outputs would take {total:,} bytes, and this case allows {allowance:,}")
    outputs = [framing.unpack(framing.read_bytes(stream, framing.size_of(layout)), layout) for layout in layouts]
    if framing.read_bytes(stream, len(_END)) != _END:
        raise Malformed(f"the line 'end' does not follow the {total:,} bytes of its outputs")
    return outputs
