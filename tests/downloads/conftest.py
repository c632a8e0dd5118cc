import pytest

from tests.downloads import kit
from tests.support.checkout import copy_checkout


@pytest.fixture
def checkout(tmp_path):
    if not kit.WHEELS.is_dir():
        pytest.skip("needs the wheels that `tests/run.py --all` fetches")
    return copy_checkout(tmp_path / "Zoë’s fête (2) & more" / "spyhost")
