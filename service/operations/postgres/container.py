"""What is different about keeping the private database in our Docker image."""

import os
from pathlib import Path

from service.common.refusal import Refusal


def is_inside() -> bool:
    return bool(os.environ.get("SCOREKEEPER_IN_CONTAINER"))  # set by the Dockerfile


def require_volume(folder: Path) -> None:
    """Refuses a folder that would be deleted with the container, as it is at each upgrade."""
    if is_inside() and not any(folder.is_relative_to(mount) for mount in _mounts() - {Path("/")}):
        raise Refusal(
            "unavailable",
            "This container has no volume, so the club's records would be deleted with it. "
            f"Make it again with -v scorekeeper:{folder}, or set DATABASE_URL.",
        )


def _mounts() -> set[Path]:
    return {Path(line.split()[4]) for line in Path("/proc/self/mountinfo").read_text().splitlines()}
