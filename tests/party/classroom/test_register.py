import time

import pytest

from spyhost.game.refusal import Refused
from spyhost.party.classroom.code_names import CODE_NAMES, free_code_name
from spyhost.party.classroom.register import Register
from spyhost.party.typed_text import checked_name
from spyhost.wire.classroom import MAX_PUPILS


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["Sam", "Sam", "sam"], ["Sam", "Sam 2", "Sam 3"]),
        (["Lê", "Le", "Amie", "Arnie"], ["Lê", "Le", "Amie", "Arnie"]),
        (["  Ana \t Díaz ", "", " ", "Le\u0302"], ["Ana Díaz", "Lê"]),
        (["Maximilian Alexander von Habsburg"], ["Maximilian H."]),
        (
            ["Maria Fernanda Silva Costa", "Maria Fernanda Silva Cruz"],
            ["Maria Fernanda C.", "Maria Fernanda Cr."],
        ),
        (["Wolfeschlegelsteinhausen"] * 2, ["Wolfeschlegelsteinh…", "Wolfeschlegelstein 2"]),
        (["Sam 2", "Sam", "Sam"], ["Sam 2", "Sam", "Sam 3"]),
    ],
)
def test_everybody_gets_a_name_of_their_own_that_fits_a_seat(lines, names):
    assert list(Register(lines).pupils) == names == list(map(checked_name, names))


def test_pasting_again_adds_only_the_newcomers_and_renames_nobody():
    register = Register(["Sam", "Lê", "Sam"]).with_newcomers(["le", "SAM", "Lê", "Sam"])
    assert list(register.pupils) == ["Sam", "Lê", "Sam 2", "le"]
    assert list(register.with_newcomers(["Sam"] * 3).pupils)[4:] == ["Sam 3"]


@pytest.mark.parametrize("lines", [["A\u202eB"], ["\u200b"], ["x" * 121], ["a"] * 801])
def test_a_register_past_a_limit_is_refused(lines):
    with pytest.raises(Refused):
        Register(lines)


def test_a_register_of_namesakes_costs_about_what_any_other_does():
    def seconds(lines):
        start = time.process_time()
        assert len(Register(lines).pupils) == MAX_PUPILS
        return time.process_time() - start

    distinct = [f"Alexandria Montgomery-Smith{number}" for number in range(MAX_PUPILS)]
    assert seconds(distinct[:1] * MAX_PUPILS) < 3 * seconds(distinct) + 0.05


def test_a_full_party_has_code_names_with_no_number_above_twenty(server):
    taken = set()
    for _ in range(MAX_PUPILS):
        taken.add(checked_name(free_code_name(taken, server.party.rng)))
    assert taken == {*CODE_NAMES, *(f"{it} {n}" for it in CODE_NAMES for n in range(2, 21))}
