"""Runs the commands and examples of README.md and docs/*.md, each page in a checkout of its own.

Usage: examples.py FOLDER [--all-but] PAGE...

A code block says what it is after its fence: see KINDS. A `code span` that holds a command, a key
with its value or an input is run or checked too. long.yaml has the commands that are too slow.
"""

import functools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import jsonschema
import yaml
from markdown_it import MarkdownIt

ROOT = Path.cwd()
PROGRAM = Path(os.environ["FIVEFOLD"]).resolve()
PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
LONG = yaml.safe_load(Path("tests/docs/long.yaml").read_text())

OPENS_A_WINDOW = re.compile(r"(fivefold|scripts/play)($| (menu|play|edit|replay|open)\b)")
WRITES = re.compile(r"(?:--(?:record|trace|shot|sound|video|model|out)|-[ow]|>) ([\w.-]+)")
# Besides ours, the programs that make a span a command.
PROGRAMS = """apt apt-get bash cc cmake cpack ctest dpkg espeak-ng export ffmpeg git jq make ninja
    perf pkg-config python3 sh sox sudo time update-mime-database""".split()
PLACEHOLDER = re.compile(r"\b[A-Z]{3,}\b|\b[A-Z]\b")


class Fault(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Fault(complaint)


@functools.cache
def program_says(*arguments):
    return subprocess.run([PROGRAM, *arguments], check=True, capture_output=True, text=True).stdout


@functools.cache
def verbs():
    return re.findall(r"(?m)^  ([a-z]+) ", program_says("--help"))


@functools.cache
def level_schema():
    return json.loads(program_says("schema"))


def records_in(schema):
    """The keys of each kind of record."""
    if isinstance(schema, dict):
        if "properties" in schema:
            yield schema["properties"]
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from records_in(part)


def without_comment(line):
    return " ".join(re.sub(r"(^|\s)#.*", "", line).split())


def commands_in(text):
    return list(filter(None, map(without_comment, text.replace("\\\n", "").splitlines())))


def pieces_of(page):
    """Each block and span of code, as its line, its kind, its text and the words that follow it."""
    tokens = MarkdownIt("commonmark").enable("table").parse(page.read_text())
    line = 0
    for index, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        if token.type in ("fence", "code_block", "html_block"):
            after = "".join(later.content for later in tokens[index + 1 : index + 3])
            yield line, token.info.strip(), token.content, after
        for child in token.children or []:
            if child.type == "code_inline":
                yield line, "span", " ".join(child.content.split()), ""


class Reader:
    """Someone who follows one page from top to bottom, in one shell."""

    def __init__(self, folder):
        self.folder, self.checkout, self.seen = folder, folder / "checkout", folder / "seen"
        self.done = {}
        self.shell = None
        (folder / "home").mkdir(parents=True)
        (self.checkout / "build").mkdir(parents=True)
        (self.checkout / "build/release").symlink_to(PROGRAM.parent)
        for name in ("bench", "examples", "levels", "src", "tests"):
            (self.checkout / name).symlink_to(ROOT / name)
        for name in ("po", "scripts"):
            shutil.copytree(ROOT / name, self.checkout / name)

    def open_shell(self):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")}
        self.shell = subprocess.Popen(
            ["bash", "-o", "pipefail"], cwd=self.checkout, text=True, start_new_session=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1,
            env=inherited | {
                "HOME": str(self.folder / "home"),
                "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
                "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}",
                "LD_PRELOAD": str(PROGRAM.parent / "libwitness.so"),
                "WITNESS": str(self.seen),
                "SDL_VIDEODRIVER": "offscreen",
                "SDL_AUDIODRIVER": "dummy",
            })

    def close(self):
        if self.shell:
            os.killpg(self.shell.pid, signal.SIGKILL)
            self.shell.wait()

    def run(self, command):
        """Gives all that the command printed. It must succeed, and make the files that it names."""
        if not self.shell:
            self.open_shell()
        self.seen.write_text("")
        printed, started = self.folder / "printed", time.monotonic()
        printed.unlink(missing_ok=True)
        signal.alarm(120)
        self.shell.stdin.write(f"{{ {command}\n}} < /dev/null &> '{printed}'; echo $?\n")
        status = self.shell.stdout.readline().strip()
        signal.alarm(0)
        print(f"{time.monotonic() - started:5.1f} s  {command}", flush=True)
        output = printed.read_text(errors="replace")
        require(status == "0", f"`{command}` gave status {status}:\n{output[-2000:]}")
        if OPENS_A_WINDOW.match(command):
            self.check_window(command, output)
        for name in WRITES.findall(command):
            made = self.checkout / name
            require(made.exists() and made.stat().st_size, f"`{command}` did not make {name}")
        if command.startswith("ffmpeg "):
            self.check_film(command.split()[-1])
        self.done[command] = output
        return output

    def check_window(self, command, output):
        title = self.seen.read_text().strip()
        require(title, f"`{command}` drew nothing")
        if " " in command:
            require(title.endswith(" - Fivefold"), f"`{command}` got no further than the menu")
        if command.startswith("fivefold"):
            require(not output, f"`{command}` complained: {output}")

    def check_film(self, name):
        streams = json.loads(self.run(f"ffprobe -v error -show_streams -of json {name}"))["streams"]
        seconds = {stream["codec_type"]: float(stream["duration"]) for stream in streams}
        require(seconds.keys() == {"video", "audio"} and
                abs(seconds["video"] - seconds["audio"]) < 0.05, f"{name} holds {seconds}")

    def follow(self, command):
        if command.startswith("scripts/soak"):
            parts = re.findall(r"[ /]([a-z-]+)", command.removeprefix("scripts/soak"))
            for script in ["scripts/soak", *(f"scripts/soak.d/{part}" for part in parts)]:
                require(os.access(script, os.X_OK), f"there is no {script}")
        elif command not in LONG:
            self.run(command)
        elif "short" in LONG[command] and LONG[command]["short"] not in self.done:
            self.run(LONG[command]["short"])

    def commands(self, text, _):
        for command in commands_in(text):
            self.follow(command)

    def transcript(self, text, _):
        require(text.startswith("$ "), "a transcript starts with a command after `$ `")
        for step in re.split(r"(?m)^\$ ", text)[1:]:
            command, shown = step.split("\n", 1)
            output = self.run(command)
            require(output == shown, f"`{command}` prints something else:\n{output}")

    def check_level(self, text, name):
        (self.checkout / name).write_text(text)
        self.run(f"fivefold check {name}")
        level = yaml.safe_load(text)
        for fault in jsonschema.Draft7Validator(level_schema()).iter_errors(level):
            raise Fault(f"the JSON Schema refuses it: {fault.message}")
        return level

    def level(self, text, after):
        """A level can be won, at its par; a garden grows."""
        named = re.match(r"Save that as `(.+?)`", after)
        name = named[1] if named else "unnamed.yaml"
        level = self.check_level(text, name)
        for schema in re.findall(r"\$schema=(.+)", text):
            require((self.checkout / schema).exists(), f"nothing has made {schema}")
        if level["game"] == "garden":
            grown = self.run(f"fivefold run {name} --inputs <(echo 0 grow=1) --ticks 600 --json")
            require(json.loads(grown)["state"]["length"] > 0, "it does not grow")
            return
        options = {"cube": "--first", "magnet": "--ways 1"}.get(level["game"], "")
        found = json.loads(self.run(f"fivefold solve {name} {options} --json"))
        if level["game"] == "gems" and "par" in level:
            require(len(found["moves"]) == level["par"], f"the shortest is {found['moves']}")

    def things(self, text, _):
        header = "format: 1\ngame: cube\nname: Things\nstart: [0, 9, 0]\nthings:\n"
        self.check_level(header + text, "things.yaml")
        self.run("fivefold run things.yaml --ticks 120")

    def settings(self, text, _):
        path = self.folder / "home/.config/fivefold/settings.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        self.run("fivefold play cube")

    def inputs(self, text, _):
        """Some game takes them."""
        (self.checkout / "inputs.txt").write_text(text)
        levels = ("magnet/intake", "garden/free", "gems/first-spark")
        self.run(" || ".join(f"fivefold run {level} --inputs inputs.txt" for level in levels))

    def figure(self, text, _):
        for line in commands_in(text):
            require(not is_command(line), f"a figure holds the command `{line}`")

    def span(self, text, _):
        words = text.removeprefix("fivefold ").split()
        if text.startswith("fivefold ") or (words[0] in verbs() and len(words) > 1):
            self.span_of_program(words)
        elif is_command(text) and text != "fivefold":
            if text not in self.done:
                self.follow(text)
        elif re.match(r"--[a-z]", text):
            require(any(takes_options(verb, text) for verb in verbs()), "no command takes that")
        elif option := re.match(r"-D(\w+)=", text):
            cache = (PROGRAM.parent / "CMakeCache.txt").read_text()
            require(f"\n{option[1]}:" in cache, "the build has no such option")
        elif re.fullmatch(r"(\d+ )?([a-z]+=[-\d.,]+ ?|gem=\w+)+", text):
            self.inputs(text if text[0].isdigit() else f"0 {text}", "")
        elif re.match(r"\{?[a-z_]+: ", text):
            check_keys(yaml.safe_load(text))

    def span_of_program(self, words):
        """One that names a level is run. The others only speak of a command and its options."""
        text = " ".join(words)
        names_a_level = len(words) > 1 and "/" in words[1] and not PLACEHOLDER.search(text)
        if names_a_level or f"fivefold {text}" in LONG:
            self.follow(f"fivefold {text}")
            return
        for verb in verbs() if words[0] == "COMMAND" else words[:1]:
            require(verb in verbs(), "there is no such command")
            require(takes_options(verb, text), f"{verb} does not take that")


KINDS = {
    "sh": Reader.commands,
    "console": Reader.transcript,
    "yaml": Reader.level,
    "yaml things": Reader.things,
    "yaml settings": Reader.settings,
    "text inputs": Reader.inputs,
    "text figure": Reader.figure,  # a diagram or a formula
    "span": Reader.span,
}


def is_command(text):
    first, *rest = text.removeprefix("$ ").split()
    if first == "fivefold" or re.match(r"scripts/(?!soak\.d$)[\w./-]+(?<!\.txt)$", first):
        return True
    if re.match(r"(build/release/)?bench_|\./", first):
        return True
    return bool(rest) and first in PROGRAMS


def takes_options(verb, text):
    offered = re.findall(r"--[a-z-]+", program_says(verb, "--help"))
    return set(re.findall(r"--[a-z-]+", text)) <= {"--help", *offered}


def check_keys(keys):
    whole = jsonschema.Draft7Validator(level_schema())
    require(any(all(key in record and whole.evolve(schema=record[key]).is_valid(value)
                    for key, value in keys.items()) for record in records_in(level_schema())),
            "no record of a level takes that")


def check_all_pages():
    pieces = [piece for page in PAGES for piece in pieces_of(page)]
    in_blocks = [line for _, kind, text, _ in pieces if kind == "sh" for line in commands_in(text)]
    in_spans = [text for _, kind, text, _ in pieces if kind == "span"]
    for verb in set(verbs()) - {"menu"}:
        require(any(line.split()[:2] == ["fivefold", verb] for line in in_blocks),
                f"no page has an example of `fivefold {verb}`")
    for command, entry in LONG.items():
        require(command in in_blocks + in_spans, f"no page has `{command}` of long.yaml")
        script = Path(entry["in_full"])
        require(str(script.parent) == "scripts/soak.d" or str(script) == "scripts/test",
                f"nothing runs {script}")
        require(command in commands_in(script.read_text()), f"{script} does not run `{command}`")


def faults_of(page, folder):
    reader = Reader(folder)
    try:
        for line, kind, text, after in pieces_of(page):
            try:
                require(kind in KINDS, f"a block of unknown kind; fence it as one of {[*KINDS][:-1]}")
                KINDS[kind](reader, text, after)
            except Fault as fault:
                yield f"{page}:{line}: {f'`{text}`: ' if kind == 'span' else ''}{fault}"
    finally:
        reader.close()


def give_up(*_):
    sys.exit("FAILED: the command after the last one above did not end")


def main(folder, *names):
    signal.signal(signal.SIGALRM, give_up)
    others = names[0] == "--all-but"
    pages = [page for page in PAGES if (page.stem in names) != others]
    require(pages, "there is no such page")
    if others:
        check_all_pages()
    faults = [fault for page in pages for fault in faults_of(page, Path(folder) / page.stem)]
    for fault in faults:
        print("FAILED at", fault, file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
