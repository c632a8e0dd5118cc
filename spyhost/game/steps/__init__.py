"""The steps of a game, one to a file. `state.Step` lists what each of them answers."""
