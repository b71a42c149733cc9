/* The games, in the menu's order. GAME(name) stands for `name_game` and `name_view`. */
GAME(cube)
GAME(magnet)
GAME(gems)
GAME(runner)
GAME(garden)
