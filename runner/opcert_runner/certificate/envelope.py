"""The DSSE envelope around a certificate, and its Ed25519 keys."""

import copy
import json
from pathlib import Path
from typing import Any

from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import Error as SigningError
from securesystemslib.signer import CryptoSigner, Key, Signer, SSlibKey

from opcert_core.errors import OpcertError

PAYLOAD_TYPE = "application/vnd.in-toto+json"


def is_envelope(document: Any) -> bool:
    return isinstance(document, dict) and "payloadType" in document


def seal(payload: bytes, signer: Signer | None) -> str:
    envelope = Envelope(payload, PAYLOAD_TYPE, {})
    if signer is not None:
        envelope.sign(signer)
    return json.dumps(envelope.to_dict(), indent=1) + "\n"


def unseal(document: Any, source: str) -> Envelope:
    """Opens the envelope, but checks no signature."""
    try:
        envelope = Envelope.from_dict(copy.deepcopy(document))
    except (SigningError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise OpcertError(f"{source}: not an opcert certificate: it is no DSSE envelope") from error
    if envelope.payload_type != PAYLOAD_TYPE:
        raise OpcertError(f"{source}: not an opcert certificate: it holds no in-toto statement")
    return envelope


def signed_by(envelope: Envelope, key: Key) -> bool:
    try:
        envelope.verify([key], threshold=1)
    except SigningError:
        return False
    return True


def read_private_key(path: Path) -> Signer:
    return CryptoSigner(_read_key(path, "private", f"openssl genpkey -algorithm ed25519 -out {path.name}"))


def read_public_key(path: Path) -> Key:
    return SSlibKey.from_crypto(_read_key(path, "public", "openssl pkey -in private.pem -pubout -out public.pem"))


def _read_key(path: Path, kind: str, recipe: str) -> Any:
    try:
        from cryptography.exceptions import UnsupportedAlgorithm
        from cryptography.hazmat.primitives import serialization
        from cryptography.hazmat.primitives.asymmetric import ed25519
    except ImportError as error:
        raise OpcertError("keys need the extra opcert[sign]; in a checkout: pip install '.[sign]'") from error
    try:
        data = path.read_bytes()
        key = (
            serialization.load_pem_private_key(data, None)
            if kind == "private"
            else serialization.load_pem_public_key(data)
        )
    except OSError as error:
        raise OpcertError(f"{path}: cannot read: {error.strerror}") from error
    except (ValueError, TypeError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, ed25519.Ed25519PrivateKey | ed25519.Ed25519PublicKey):
        raise OpcertError(f"{path}: not an unencrypted Ed25519 {kind} key in PEM form; make one with `{recipe}`")
    return key
