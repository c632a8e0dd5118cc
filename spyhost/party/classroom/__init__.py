"""A class: the pupils' names, the teacher's powers, groups that run themselves, and the report."""
