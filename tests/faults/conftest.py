import subprocess

import pytest


@pytest.fixture
def small_disk(folder):
    (disk := folder / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128m,mode=755", "tmpfs", disk]).returncode:
        pytest.skip("only root can make a small disk")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)
