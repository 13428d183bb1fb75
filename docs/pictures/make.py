#!/usr/bin/env python3
"""Remakes the pictures in this folder by running the real binary in a real xterm.

    apt install xvfb xterm xdotool imagemagick fonts-dejavu-core
    cargo build --release && python3 docs/pictures/make.py [BINARY]
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BINARY = os.path.abspath(sys.argv[1]) if len(sys.argv) > 1 else str(ROOT / "target/release/rayboard")
SOLUTION = ["--solution", str(HERE / "mine.py"), "pd8 Bg5 Rd5 pa5"]
TEXT = ["--graphics", "text"]

# The file, the window, the arguments, and the keys by their X names.
STILLS = [
    ("board", "120x40", TEXT, "Left Left Left Left p Right Right Right Right B Right Right"),
    ("large", "120x30", TEXT, "3 N"),
    ("trace", "80x24", TEXT, "n n t l l l l l"),
    ("heat", "80x24", TEXT, "3 m"),
    ("check", "80x24", TEXT + SOLUTION[:2], ""),
    ("replay", "80x24", TEXT + SOLUTION, "w" + " Tab" * 4),
    ("quiz", "80x24", [*TEXT, "--quiz", "Ke2 Qe5 e8 a6 h4 b2"], "g e 5 Return space g b 2 Return space Return"),
]
# Each key makes a frame. One that changes the position stays longer.
TOUR = "B Right Right Left Left Left Left Down Down p Down Right Right R Tab Right Right B Tab Q Down Right Right Down K n"
MOVES = {"Left", "Right", "Up", "Down"}

XTERM = [
    "xterm", "-ti", "vt340", "-fa", "DejaVu Sans Mono", "-fs", "12", "-bg", "#16161c", "-fg", "#dddddd", "-b", "10",
    "-xrm", "XTerm*numColorRegisters: 256", "-xrm", "XTerm*allowWindowOps: true",
]


class Window:
    def __init__(self, display):
        self.environment = {"DISPLAY": display, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        self.id = None

    def run(self, *command):
        return subprocess.run(command, env=self.environment, check=True, timeout=30, stdout=subprocess.PIPE).stdout

    def press(self, key):
        self.run("xdotool", "key", key, "sleep", "0.1")

    def save(self, path, still_for):
        """Saves the window once it has not changed for so many seconds."""
        last = None
        while last != (last := self.run("import", "-window", self.id, "ppm:-")):
            time.sleep(still_for)
        self.run("import", "-window", self.id, "-strip", str(path))


@contextlib.contextmanager
def board(size, arguments):
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24"], stdout=subprocess.PIPE, text=True)
    window = Window(":" + server.stdout.readline().strip())
    xterm = subprocess.Popen([*XTERM, "-geometry", size, "-e", "env", "COLORTERM=truecolor", BINARY, "--fresh", *arguments], env=window.environment)
    try:
        time.sleep(2)
        window.id = window.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm").split()[0].decode()
        window.run("xdotool", "windowfocus", window.id)
        yield window
    finally:
        for process in (xterm, server):
            process.terminate()
            process.wait()


for name, size, arguments, keys in STILLS:
    with board(size, arguments) as window:
        if "--solution" in arguments:
            time.sleep(10)  # Until its line has been found.
        for key in keys.split():
            window.press(key)
            if key == "w":
                time.sleep(2)
        window.save(HERE / f"{name}.png", still_for=2)

with board("80x24", []) as window, tempfile.TemporaryDirectory() as folder:
    frames = []
    for number, key in enumerate([None, *TOUR.split()]):
        if key:
            window.press(key)
        window.save(f"{folder}/{number}.png", still_for=0.2)
        frames += ["-delay", "25" if key in MOVES else "130", f"{folder}/{number}.png"]
    window.run("convert", *frames, "-loop", "0", "+dither", "-layers", "Optimize", str(HERE / "tour.gif"))
