"""Fetches packages of Debian 13 through apt, without touching the machine's own apt state."""

import subprocess
from pathlib import Path

from snubbe_tools.errors import UserError

SUITE = "trixie"
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def fetch(folder: Path, *, sources: list[str], packages: list[str]) -> None:
    """Leaves the source tarballs and the .deb files in `folder`."""
    state = folder / "apt"
    for part in ("lists/partial", "cache/archives/partial", "parts"):
        (state / part).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    mirror = _mirror()
    (state / "sources.list").write_text(
        "".join(
            f"{kind} [signed-by={KEYRING}] {mirror} {SUITE} main\n" for kind in ("deb", "deb-src")
        )
    )
    apt = [
        "apt-get",
        "--quiet",
        f"--option=Dir::Etc::sourcelist={state / 'sources.list'}",
        f"--option=Dir::Etc::sourceparts={state / 'parts'}",
        f"--option=Dir::State::lists={state / 'lists'}",
        f"--option=Dir::State::status={state / 'status'}",
        f"--option=Dir::Cache={state / 'cache'}",
        "--option=Acquire::Languages=none",
    ]
    subprocess.run([*apt, "update", "--error-on=any"], check=True)
    subprocess.run([*apt, "source", "--download-only", *sources], cwd=folder, check=True)
    subprocess.run([*apt, "download", *packages], cwd=folder, check=True)


def _mirror() -> str:
    """The Debian mirror that this machine is set up to use."""
    listed = subprocess.run(
        ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"],
        capture_output=True,
        text=True,
        check=True,
    ).stdout.split()
    for address in listed:
        if address.rstrip("/").endswith(("/debian", "/debian.list")):
            return address.rstrip("/")
    raise UserError("this machine's apt sources name no Debian mirror")
