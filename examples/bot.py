#!/usr/bin/env python3
"""bot.c again, through ctypes: it takes the same arguments and plays the same way.

    python3 bot.py runner/picnic 10 pickups jump=0 jump=1
"""

import ctypes
import json
import math
import sys
from ctypes import POINTER, c_bool, c_char, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from typing import Any

TURN_TICKS = 60
PLAYING, WON, LOST = range(3)
Command = ctypes.c_int32 * 12


class Error(ctypes.Structure):
    _fields_ = [("file", c_char * 1024), ("line", c_int), ("column", c_int), ("what", c_char * 512)]


ff = ctypes.CDLL("libfivefold.so.0")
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
        return float(value) if inside and isinstance(value, (int, float)) else None
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    numbers = (first_number(item, key, inside or label == key) for label, item in pairs)
    return next((number for number in numbers if number is not None), None)


class Bot:
    def __init__(self, path_or_id: str, key: str) -> None:
        error = Error()
        self.level: int = ff.ff_level_open(path_or_id.encode(), error)
        if not self.level:
            raise ValueError(f"{error.file.decode()}: {error.what.decode()}")
        self.run: int = ff.ff_run_start(self.level, 0)
        self.command = Command()
        self.key = key

    def close(self) -> None:
        ff.ff_run_close(self.run)
        ff.ff_level_close(self.level)

    def take_turn(self, command: ctypes.Array[ctypes.c_int32], choice: str) -> bool:
        """False if the game does not allow it now."""
        error = Error()
        if not ff.ff_command_set(self.level, command, choice.encode(), error):
            raise ValueError(error.what.decode())
        for _ in range(TURN_TICKS):
            if not ff.ff_run_step(self.run, command, error):
                return False
            ff.ff_command_hold(self.level, command)
        return True

    def worth(self) -> float:
        if (outcome := ff.ff_run_outcome(self.run)) != PLAYING:
            return math.inf if outcome == WON else -math.inf
        return first_number(json.loads(ff.ff_run_observe(self.run)), self.key) or 0

    def best_of(self, choices: list[str]) -> str | None:
        snapshot = ctypes.create_string_buffer(ff.ff_run_snapshot_size(self.run))
        ff.ff_run_snapshot(self.run, snapshot)
        worths: dict[str, float] = {}
        for choice in choices:
            if self.take_turn(Command(*self.command), choice):
                worths[choice] = self.worth()
            ff.ff_run_restore(self.run, snapshot)
        return max(worths, key=worths.__getitem__, default=None)


def main(level: str, turns: str, key: str, *choices: str) -> None:
    bot = Bot(level, key)
    for _ in range(int(turns)):
        if ff.ff_run_outcome(bot.run) != PLAYING or not (choice := bot.best_of(list(choices))):
            break
        print(ff.ff_run_ticks(bot.run), choice)
        bot.take_turn(bot.command, choice)
    if ticks := ff.ff_run_ticks(bot.run):
        print(f"{ticks - 1} # hash {ff.ff_run_hash(bot.run):016x}")
    bot.close()


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit("usage: bot.py LEVEL TURNS KEY CHOICE...")
    try:
        main(*sys.argv[1:])
    except ValueError as fault:
        sys.exit(str(fault))
