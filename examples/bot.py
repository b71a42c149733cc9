#!/usr/bin/env python3
"""bot.c again, through ctypes: it takes the same arguments and plays the same way.

    python3 bot.py runner/picnic 10 pickups jump=0 jump=1
"""

import ctypes
import json
import math
import sys
from ctypes import POINTER, c_bool, c_char, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from typing import Any, NoReturn

TURN_TICKS = 60
PLAYING, WON, LOST = range(3)
Command = ctypes.c_int32 * 12


class Error(ctypes.Structure):
    _fields_ = [("file", c_char * 1024), ("line", c_int), ("column", c_int), ("what", c_char * 512)]


def refuse(what: str, why: str) -> NoReturn:
    print(f"{what}: {why}", file=sys.stderr)
    sys.exit(2)


try:
    ff = ctypes.CDLL("libfivefold.so.0")
except OSError as fault:
    refuse(str(fault), "name the library's folder in LD_LIBRARY_PATH")
SIGNATURES: dict[str, list[Any]] = {  # the result, then the arguments
    "ff_level_open": [c_void_p, c_char_p, POINTER(Error)],
    "ff_level_close": [None, c_void_p],
    "ff_command_set": [c_bool, c_void_p, Command, c_char_p, POINTER(Error)],
    "ff_command_hold": [None, c_void_p, Command],
    "ff_run_start": [c_void_p, c_void_p, c_uint64],
    "ff_run_close": [None, c_void_p],
    "ff_run_step": [c_bool, c_void_p, Command, POINTER(Error)],
    "ff_run_ticks": [ctypes.c_int64, c_void_p],
    "ff_run_outcome": [c_int, c_void_p],
    "ff_run_hash": [c_uint64, c_void_p],
    "ff_run_observe": [c_char_p, c_void_p],
    "ff_run_snapshot_size": [c_size_t, c_void_p],
    "ff_run_snapshot": [None, c_void_p, c_void_p],
    "ff_run_restore": [None, c_void_p, c_void_p],
}
for name, (result, *parameters) in SIGNATURES.items():
    function = getattr(ff, name)
    function.restype, function.argtypes = result, parameters


def first_number(value: Any, key: str, inside: bool = False) -> float | None:
    """The first number under a key, at any depth."""
    if not isinstance(value, (dict, list)):
        return float(value) if inside and type(value) in (int, float) else None
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    numbers = (first_number(item, key, inside or label == key) for label, item in pairs)
    return next((number for number in numbers if number is not None), None)


class Bot:
    def __init__(self, path_or_id: str, key: str) -> None:
        error = Error()
        self.level: int = ff.ff_level_open(path_or_id.encode(), error)
        if not self.level:
            refuse(error.file.decode(), error.what.decode())
        self.run: int = ff.ff_run_start(self.level, 0)
        self.command = Command()
        self.key = key
        self.error = error
        if self.number() is None:
            refuse(key, "no such key holds a number; see `fivefold run LEVEL --ticks 0 --json`")

    def close(self) -> None:
        ff.ff_run_close(self.run)
        ff.ff_level_close(self.level)

    def take_turn(self, command: ctypes.Array[ctypes.c_int32], choice: str) -> bool:
        """False if the game does not allow it now, and `self.error` then says why."""
        error = self.error
        if not ff.ff_command_set(self.level, command, choice.encode(), error):
            refuse(choice, error.what.decode())
        for _ in range(TURN_TICKS):
            if not ff.ff_run_step(self.run, command, error):
                return False
            ff.ff_command_hold(self.level, command)
        return True

    def number(self) -> float | None:
        return first_number(json.loads(ff.ff_run_observe(self.run)), self.key)

    def worth(self) -> float:
        if (outcome := ff.ff_run_outcome(self.run)) != PLAYING:
            return math.inf if outcome == WON else -math.inf
        return self.number() or 0

    def best_of(self, choices: list[str]) -> str:
        snapshot = ctypes.create_string_buffer(ff.ff_run_snapshot_size(self.run))
        ff.ff_run_snapshot(self.run, snapshot)
        worths: dict[str, float] = {}
        for choice in choices:
            if self.take_turn(Command(*self.command), choice):
                worths[choice] = self.worth()
            ff.ff_run_restore(self.run, snapshot)
        if not worths:
            refuse("no choice is allowed", self.error.what.decode())
        return max(worths, key=worths.__getitem__)


def main(level: str, turns: str, key: str, *choices: str) -> None:
    if not turns.isdecimal() or int(turns) < 1:
        refuse(turns, "TURNS must be a whole number above 0")
    bot = Bot(level, key)
    for _ in range(int(turns)):
        if ff.ff_run_outcome(bot.run) != PLAYING:
            break
        choice = bot.best_of(list(choices))
        print(ff.ff_run_ticks(bot.run), choice)
        bot.take_turn(bot.command, choice)
    if ticks := ff.ff_run_ticks(bot.run):
        print(f"{ticks - 1} # hash {ff.ff_run_hash(bot.run):016x}")
    bot.close()


if __name__ == "__main__":
    if len(sys.argv) < 5:
        refuse("usage", "bot.py LEVEL TURNS KEY CHOICE...")
    main(*sys.argv[1:])
