"""Archives that were altered and then given a digest that matches, as anyone can who has read docs/archives.md."""

import hashlib
import json

from harness import rezip


def forge(path, target, edit):
    """`edit` changes a dict from names to contents, in which the manifest and the list of cases are parsed."""

    def sign(members):
        members["manifest.json"] = json.loads(members["manifest.json"])
        members["cases.jsonl"] = [json.loads(line) for line in members["cases.jsonl"].splitlines()]
        hashes = members["manifest.json"]["members"]
        edit(members)
        manifest = members.pop("manifest.json")
        members["cases.jsonl"] = "".join(f"{json.dumps(case)}\n" for case in members["cases.jsonl"]).encode()
        hashes.update({name: hashlib.sha256(data).hexdigest() for name, data in members.items()})
        manifest.pop("digest", None)
        digest = hashlib.sha256(json.dumps(manifest, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
        members["manifest.json"] = json.dumps(manifest | {"digest": digest})

    return rezip(path, target, sign)
