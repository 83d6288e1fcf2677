import fcntl
import os
import stat
import subprocess
import sys

import pytest

from regence.support.files.locks import lock_folders_of, open_lock_file


def is_locked(path):
    """Asks with a bare `flock`, as the first release does, so that old and new processes agree."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(descriptor)
    return False


def test_a_lock_file_has_one_holder_and_keeps_the_holders_note(tmp_path):
    path = tmp_path / "lock"
    with open_lock_file(path, private=True) as lock:
        print("a note", file=lock, flush=True)
        assert is_locked(path)
        with pytest.raises(BlockingIOError):
            open_lock_file(path)
        assert path.read_text() == "a note\n"
    assert not is_locked(path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_killed_process_releases_its_lock(tmp_path):
    path = tmp_path / "lock"
    script = (
        "import sys; from regence.support.files.locks import open_lock_file;"
        "lock = open_lock_file(sys.argv[1]); print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        assert is_locked(path)
        holder.kill()
    open_lock_file(path).close()


def test_each_folder_is_locked_once_and_no_file_is_made(tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    with lock_folders_of(tmp_path / "a.json", tmp_path / "b.json", other / "c.json"):
        assert is_locked(tmp_path)
        assert is_locked(other)
    assert not is_locked(tmp_path)
    assert list(tmp_path.rglob("*")) == [other]
