from tests.browser.classroom.teacher import Teacher
from tests.browser.layout.tour_of_a_teacher import CLASS


def test_a_class_of_35_is_pasted_seen_whole_and_started(server, devices, room):
    teacher = Teacher.opens(devices, server)
    register = "\n".join("{1}, {0}".format(*name.split()) for name in CLASS)
    teacher.sets_up(register, "\n".join(f"zebu{n},yak{n}" for n in range(9)), group_size=4)
    for name in CLASS[:28]:
        room.join(name)
    teacher.counts(28, of=35)
    for width, height in [(1280, 720), (1024, 768)]:
        teacher.page.set_viewport_size({"width": width, "height": height})
        teacher.page.wait_for_function(_SHOWS_EVERY_NAME_WHOLE)
    assert teacher.scans() == [f"{server.public_url}/{server.code}"]
    teacher.starts_the_groups()
    teacher.has(".group:nth-child(7)")
    assert [len(names) for names in teacher.groups().values()] == [4] * 7


_SHOWS_EVERY_NAME_WHOLE = """() => [...document.querySelectorAll(".roll, .roll bdi")]
    .every(box => box.scrollHeight <= box.clientHeight + 4)"""
