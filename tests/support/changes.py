"""Applying a `change`, written from the interface page."""


def patched(old, patch):
    if isinstance(patch, dict):
        new = old.copy()
        for key, member in patch.items():
            if isinstance(old, list):
                new[int(key)] = patched(old[int(key)], member)
            elif member == []:
                del new[key]
            else:
                new[key] = patched(old.get(key), member)
        return new
    if not isinstance(patch, list):
        return patch
    if len(patch) == 1:
        return patch[0]
    gone, added = patch
    return [item for index, item in enumerate(old) if index not in gone] + added
