import base64
import hashlib
import json
import subprocess

import numpy as np
import pytest

import opcert
from harness import ROLLS, archive_of, cli, manifest_of, plugin, rezip
from opcert.provenance import agree
from opcert_core.interval import Interval
from project import SPECS


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    for name in ("issuer", "stranger"):
        subprocess.run(["openssl", "genpkey", "-algorithm", "ed25519", "-out", folder / f"{name}.pem"], check=True)
        subprocess.run(
            ["openssl", "pkey", "-in", folder / f"{name}.pem", "-pubout", "-out", folder / f"{name}.pub"], check=True
        )
    return folder


@pytest.fixture
def path(tmp_path):
    return tmp_path / "certificate.json"


@pytest.fixture(scope="module")
def issued(rolls, keys):
    """A signed and an unsigned certificate of a backend that fails one float32 case."""
    paths = {"signed": keys / "signed.json", "unsigned": keys / "unsigned.json"}
    for name, key in (("signed", keys / "issuer.pem"), ("unsigned", None)):
        opcert.certify(
            rolls, backend=plugin("Faulty"), options={"fault": "values"}, key=key, certificate=paths[name], jobs=1
        )
    return paths


def statement_of(path):
    return json.loads(base64.b64decode(json.loads(path.read_text())["payload"]))


def altered(source, target, edit):
    envelope, statement = json.loads(source.read_text()), statement_of(source)
    edit(statement["predicate"])
    target.write_text(json.dumps(envelope | {"payload": base64.b64encode(json.dumps(statement).encode()).decode()}))
    return target


def test_the_statement(issued, rolls):
    statement = statement_of(issued["signed"])
    predicate = statement["predicate"]
    assert statement["_type"] == "https://in-toto.io/Statement/v1"
    assert statement["subject"] == [{"name": "demo", "digest": {"opcertArchive": manifest_of(rolls)["digest"]}}]
    assert [(cell["dtype"], cell["tag"], cell["status"], cell["claimed"]) for cell in predicate["conformance"]] == [
        ("float32", "core", "nonconformant", True),
        ("float32", "invalid", "conformant", False),
        ("int32", "core", "conformant", True),
    ]
    assert (predicate["claim_met"], predicate["signed"], predicate["standard_suite"]) == (False, True, False)


def test_openssl_alone_can_check_the_signature(issued, keys, tmp_path):
    envelope = json.loads(issued["signed"].read_text())
    kind, payload = envelope["payloadType"].encode(), base64.b64decode(envelope["payload"])
    (tmp_path / "message").write_bytes(b"DSSEv1 %d %b %d %b" % (len(kind), kind, len(payload), payload))
    (tmp_path / "signature").write_bytes(base64.b64decode(envelope["signatures"][0]["sig"]))
    command = ["openssl", "pkeyutl", "-verify", "-pubin", "-inkey", keys / "issuer.pub", "-rawin", "-in", "message"]
    assert subprocess.run([*command, "-sigfile", "signature"], cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("which", "key", "status", "message"),
    [
        ("signed", "issuer.pub", 0, "Verified: the signature, the conclusions."),
        ("signed", "stranger.pub", 1, "the signature does not match"),
        ("signed", "issuer.pem", 2, "not an unencrypted Ed25519 public key"),
        ("signed", None, 2, "give its issuer's public key"),
        ("unsigned", "issuer.pub", 1, "it is unsigned"),
        ("unsigned", None, 0, "The certificate is unsigned."),
    ],
)
def test_signatures(issued, keys, which, key, status, message):
    ended = cli("verify", issued[which], *(["--key", keys / key] if key else []))
    assert (ended.status, message in ended.output) == (status, True)


def test_a_removed_signature_is_noticed(issued, path):
    path.write_text(json.dumps(json.loads(issued["signed"].read_text()) | {"signatures": []}))
    assert opcert.verify(path).problems == ("its signature has been removed",)
    ended = cli("report", path)
    assert (ended.status, "its signature has been removed" in ended.output) == (2, True)


def test_the_keyid_is_the_openssh_fingerprint(issued, keys):
    der = base64.b64decode((keys / "issuer.pub").read_text().splitlines()[1])
    blob = b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + der[-32:]  # RFC 8709
    fingerprint = base64.b64encode(hashlib.sha256(blob).digest()).decode().rstrip("=")
    assert json.loads(issued["signed"].read_text())["signatures"][0]["keyid"] == f"SHA256:{fingerprint}"


@pytest.mark.parametrize(
    "signatures",
    [
        lambda sig: [{"sig": sig}],
        lambda sig: [{"keyid": "", "sig": sig}],
        lambda sig: [{"keyid": "another tool's name", "sig": sig}],
        lambda sig: [{"sig": base64.b64encode(bytes(64)).decode()}, {"sig": sig}],
        lambda sig: [{"sig": sig.replace("+", "-").replace("/", "_")}],
    ],
)
def test_any_envelope_that_dsse_allows_verifies(issued, keys, path, signatures):
    envelope = json.loads(issued["signed"].read_text())
    path.write_text(json.dumps(envelope | {"signatures": signatures(envelope["signatures"][0]["sig"])}))
    assert opcert.verify(path, key=keys / "issuer.pub").ok
    assert not opcert.verify(path, key=keys / "stranger.pub").ok


def test_the_runtimes_files_are_subjects(rolls, path, tmp_path):
    library, wheel, renamed = tmp_path / "libtiny.so", tmp_path / "tiny.whl", tmp_path / "renamed.so"
    for file, content in ((library, b"one"), (wheel, b"two"), (renamed, b"one")):
        file.write_bytes(content)
    certify = ["certify", rolls, "--backend", plugin("Correct"), "-j1", "--subject", library, "--subject", wheel]
    assert cli(*certify, "--certificate", library).status == 2
    assert cli(*certify, "--certificate", path).status == 0
    first = statement_of(path)["subject"][0]
    assert first == {"name": "libtiny.so", "digest": {"sha256": hashlib.sha256(b"one").hexdigest()}}

    ended = cli("verify", path, "--subject", renamed)
    assert (ended.status, "Not checked, for want of --subject: tiny.whl." in ended.output) == (0, True)
    library.write_bytes(b"rebuilt")
    assert opcert.verify(path, subjects=library).problems == ("libtiny.so is not a file that was certified",)


@pytest.mark.parametrize(
    "edit",
    [
        lambda predicate: predicate["results"]["cases"][1].update(verdict="pass"),
        lambda predicate: predicate["results"]["cases"].pop(1),
        lambda predicate: predicate["conformance"][0].update(status="conformant"),
        lambda predicate: predicate["conformance"][0].update(claimed=False),
        lambda predicate: predicate.update(claim_met=True),
        lambda predicate: predicate.update(levels_reached=["cnn-float32"]),
        lambda predicate: predicate.update(standard_suite=True),
        lambda predicate: predicate.update(standard_archives=["conv2d"]),
        lambda predicate: predicate["claim"]["waivers"].append({"id": ["demo/valid"], "reason": "slipped in"}),
        lambda predicate: predicate["files"].append({"name": "other.so", "sha256": "0" * 64}),
        lambda predicate: predicate["results"]["cases"][0].update(composed=True),
        lambda predicate: predicate["results"]["selection"].update(sample=1),
        lambda predicate: predicate["results"]["suites"][0].update(digest="0" * 64),
    ],
)
def test_conclusions_are_recomputed_even_without_a_signature(issued, path, edit):
    assert cli("verify", altered(issued["unsigned"], path, edit)).status == 1
    assert cli("report", path).status == 2


def test_archives_are_checked_by_digest_and_case_by_case(issued, rolls, path, tmp_path):
    assert cli("verify", issued["unsigned"], "--archives", rolls).status == 0
    other = archive_of(tmp_path, ROLLS, seed=1)
    assert "is not the archive that was certified" in cli("verify", issued["unsigned"], "--archives", other).output
    altered(issued["unsigned"], path, lambda predicate: predicate["results"]["cases"][0].update(id="demo/easy/"))
    assert opcert.verify(path, archives=rolls).problems == ("its results do not list the cases of the archives",)


@pytest.mark.parametrize(
    ("backend", "status"),
    [
        (["Correct"], 0),
        (["Lenient"], 0),
        (["Faulty", "-o", "fault=decline"], 1),
        (["DeclinesAll"], 1),
        (["RejectsAll"], 1),
    ],
)
def test_the_default_claim(rolls, path, backend, status):
    assert (
        cli("certify", rolls, "--certificate", path, "-j1", "--backend", plugin(backend[0]), *backend[1:]).status
        == status
    )
    assert statement_of(path)["predicate"]["claim_met"] == (status == 0)


@pytest.mark.parametrize(
    ("claim", "status", "message"),
    [
        ("{op: roll, dtype: i32}", 0, "The claim is met."),
        ("{tag: invalid}", 0, "The claim is met."),
        ("{op: roll}", 1, "nonconformant"),
        ("{op: rol}", 2, "claim.yaml:2: claims[0].op: in these archives: unknown op 'rol'; did you mean 'roll'?"),
        ("{dtype: [int32, int64]}", 2, "hold no case of int64 core"),
    ],
)
def test_a_vendors_claim(rolls, path, tmp_path, claim, status, message):
    (tmp_path / "claim.yaml").write_text(f"claims:\n- {claim}\n")
    backend = ["--backend", plugin("Faulty"), "-o", "fault=values", "-j1"]
    ended = cli("certify", rolls, *backend, "--certificate", path, "--claim", tmp_path / "claim.yaml")
    assert (ended.status, message in ended.output) == (status, True)


@pytest.mark.parametrize("name", ["reference", "opcert.self_check:Reference"])
def test_the_reference_cannot_be_certified(rolls, path, name):
    assert cli("certify", rolls, "--backend", name, "--certificate", path).status == 2
    assert not path.exists()


def test_report_renders_a_certificate(issued, tmp_path):
    ended = cli("report", issued["unsigned"], "--markdown", tmp_path / "c.md", "--html", tmp_path / "c.html")
    for text in (ended.output, (tmp_path / "c.md").read_text(), (tmp_path / "c.html").read_text()):
        assert "nonconformant" in text
        assert "unsigned" in text.lower()


def views(folder, *arguments):
    """The exit status of `report`, and its text in the terminal, in Markdown and in HTML."""
    ended = cli("report", *arguments, "--markdown", folder / "c.md", "--html", folder / "c.html")
    return ended.status, [ended.output, (folder / "c.md").read_text(), (folder / "c.html").read_text()]


def test_report_says_that_it_checked_no_signature(issued, keys, tmp_path):
    for text in views(tmp_path, issued["signed"])[1]:
        assert "Not verified: the signature was not checked here" in text
    assert "not checked here" not in cli("verify", issued["signed"], "--key", keys / "issuer.pub").output


def test_report_keeps_the_claims_of_several_files(issued, rolls, path, tmp_path):
    """The gate of the narrow certificate's results would not hold, yet its claim is met."""
    (tmp_path / "claim.yaml").write_text("claims: [{dtype: int32}]")
    faulty = {"backend": plugin("Faulty"), "options": {"fault": "values"}, "jobs": 1}
    opcert.certify(rolls, **faulty, claim=tmp_path / "claim.yaml", certificate=path, json=tmp_path / "bad.json")
    opcert.run(rolls, backend=plugin("Correct"), in_process=True, json=tmp_path / "good.json")

    status, texts = views(tmp_path, path, issued["signed"])
    assert status == 1
    assert all("The claim is met" in text and "The claim is not met" in text for text in texts)
    status, (*_, page) = views(tmp_path, path, path)
    assert (status, 'class="notice gate bad"' in page) == (0, False)
    status, texts = views(tmp_path, tmp_path / "good.json", path)
    assert (status, all("The claim is met" in text for text in texts)) == (0, True)
    status, (*_, page) = views(tmp_path, tmp_path / "bad.json", path)
    assert (status, page.count('class="notice gate bad"')) == (1, 1)

    baseline = ["--baseline", tmp_path / "known.yaml"]
    (tmp_path / "known.yaml").write_text("")
    assert views(tmp_path, path, *baseline)[0] == 1
    assert views(tmp_path, path, *baseline, "--update-baseline")[0] == 0
    status, texts = views(tmp_path, issued["signed"], *baseline)
    assert (status, all("The claim is not met" in text for text in texts)) == (1, True)


def resealed(members):
    """Give an edited archive a digest that fits, and keep its fingerprint, as a forger would."""
    manifest = json.loads(members["manifest.json"])
    manifest["members"] = {name: hashlib.sha256(members[name]).hexdigest() for name in manifest["members"]}
    del manifest["digest"]
    digest = hashlib.sha256(json.dumps(manifest, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
    members["manifest.json"] = json.dumps(manifest | {"digest": digest})


@pytest.mark.slow
def test_only_true_standard_archives_are_called_standard(tmp_path, path):
    def standard(archive):
        certificate = opcert.certify(archive, backend="onnxruntime", certificate=path, jobs=1)
        assert not certificate.provenance.standard_suite
        assert certificate.composed == ("data_format_vec_permute",)
        return certificate.provenance.standard_archives

    def respace(members):
        members["cases.jsonl"] = members["cases.jsonl"].replace(b'{"id"', b'{ "id"')
        resealed(members)

    def expect_the_input(members):
        records = [json.loads(line) for line in members["cases.jsonl"].splitlines()]
        run = records[0]["runs"][0]
        run["outputs"][0]["expected"] = run["inputs"]["x"]
        members["cases.jsonl"] = "".join(f"{json.dumps(record)}\n" for record in records).encode()
        resealed(members)

    (archive,) = opcert.generate(SPECS / "data_formats/data_format_vec_permute.yaml", tmp_path, seed=3)
    assert standard(rezip(archive, tmp_path / "other_bytes.zip", respace)) == ("data_format_vec_permute",)
    assert standard(rezip(archive, tmp_path / "forged.zip", expect_the_input)) == ()


def test_intervals_agree_up_to_a_rare_last_bit():
    expected = np.linspace(1, 2, 100, dtype=np.float32)
    ours = Interval(expected, expected - 0.01, expected + 0.01)
    nudged = np.nextafter(ours.hi, np.float32(9))
    assert agree(Interval(expected, ours.lo, np.where(np.arange(100) == 7, nudged, ours.hi)), ours)
    assert not agree(Interval(expected, ours.lo, nudged), ours)
    assert not agree(Interval(expected, ours.lo, ours.hi, np.ones(100, bool)), ours)
    assert not agree(ours, Interval(expected))
