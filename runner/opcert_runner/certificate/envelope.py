"""The DSSE envelope around a certificate, and its Ed25519 keys."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any

from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import Error as SigningError
from securesystemslib.signer import CryptoSigner, Key, Signature, Signer, SSlibKey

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
        # In DSSE a keyid is an optional hint. The library demands a distinct one, so each signature gets its number.
        given = enumerate(document.get("signatures") or ())
        signatures = [{"keyid": str(number), "sig": signature["sig"]} for number, signature in given]
        envelope = Envelope.from_dict(document | {"signatures": signatures})
    except (SigningError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise OpcertError(f"{source}: not an opcert certificate: it is no DSSE envelope") from error
    if envelope.payload_type != PAYLOAD_TYPE:
        raise OpcertError(f"{source}: not an opcert certificate: it holds no in-toto statement")
    return envelope


def signed_by(envelope: Envelope, key: Key) -> bool:
    """Whether any of the signatures is this key's, whatever keyid it came with."""
    for signature in envelope.signatures.values():
        try:
            key.verify_signature(Signature(key.keyid, signature.signature), envelope.pae())
        except SigningError:
            continue
        return True
    return False


def read_private_key(path: Path) -> Signer:
    private = _read_key(path, "private", f"openssl genpkey -algorithm ed25519 -out {path.name}")
    return CryptoSigner(private, _named(private.public_key()))


def read_public_key(path: Path) -> Key:
    return _named(_read_key(path, "public", "openssl pkey -in private.pem -pubout -out public.pem"))


def _named(public: Any) -> SSlibKey:
    """Its keyid is its OpenSSH fingerprint. Go's DSSE library computes that, and skips a signature with another."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    blob = base64.b64decode(public.public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).split()[1])
    fingerprint = base64.b64encode(hashlib.sha256(blob).digest()).decode().rstrip("=")
    return SSlibKey.from_crypto(public, keyid=f"SHA256:{fingerprint}")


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
