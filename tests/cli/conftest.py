import pytest

from tests.support.checkout import copy_checkout


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "a party" / "spyhost")
