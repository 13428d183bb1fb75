#!/usr/bin/env python3
"""Remakes the pictures in this folder from the real binary. Unix only.

    pip install pyte pillow        # and the DejaVu Sans Mono font
    cargo build --release && python3 docs/pictures/make.py [BINARY]
"""

import os
import pty
import select
import sys
import termios
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BINARY = os.path.abspath(sys.argv[1]) if len(sys.argv) > 1 else str(ROOT / "target/release/rayboard")
FAULTY = str(ROOT / "tests/cases/solutions/faulty/all.py")

# The file, the window, the arguments, the keys, and the text that shows the screen to be ready.
SCENES = [
    ("board", (80, 24), [], "nn" + "gf3\r", "Cursor: f3"),
    ("large", (120, 40), [], "3N" + "gh8\r", "Cursor: h8"),
    ("trace", (80, 24), [], "nnt" + "l" * 5, "step 6"),
    ("heat", (80, 24), [], "3m", "Safe"),
    ("check", (80, 24), ["--solution", FAULTY], "3c", "Yours: [[0,5]]"),
]
CELL, BORDER = (10, 20), 12
FONTS = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 17) for bold in (False, True)}
# A terminal fills these exactly, which a font does not. The index's bits are the quarters.
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


def capture(window, arguments, keys, ready):
    screen = pyte.Screen(*window)
    stream = pyte.ByteStream(screen)
    child, line = pty.fork()
    if child == 0:
        termios.tcsetwinsize(0, window[::-1])
        os.environ.update(TERM="xterm-256color", BUG="listed", LC_ALL="C.UTF-8")
        os.execv(BINARY, [BINARY, "--fresh", "--theme", "color", *arguments])
    for wanted, then in (("Answer", keys), (ready, "")):
        while wanted not in "\n".join(screen.display) or select.select([line], [], [], 0.3)[0]:
            if not select.select([line], [], [], 20)[0]:
                sys.exit(f"never saw {wanted!r}:\n" + "\n".join(screen.display))
            stream.feed(os.read(line, 1 << 16))
        os.write(line, then.encode())
    os.close(line)
    os.waitpid(child, 0)
    return screen


def paint(screen):
    width, height = CELL
    image = Image.new("RGB", (screen.columns * width + 2 * BORDER, screen.lines * height + 2 * BORDER), "#16161c")
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            colours = ["#" + cell.fg.replace("default", "d8d8d8"), "#" + cell.bg.replace("default", "16161c")]
            ink, paper = colours[::-1] if cell.reverse else colours
            tile = Image.new("RGB", CELL, paper)
            pen = ImageDraw.Draw(tile)
            if cell.data in QUARTERS:
                for bit in (bit for bit in range(4) if QUARTERS.index(cell.data) >> bit & 1):
                    left, top = bit % 2 * width // 2, bit // 2 * height // 2
                    pen.rectangle((left, top, left + width // 2 - 1, top + height // 2 - 1), ink)
            else:
                pen.text((0, 0), cell.data, ink, FONTS[cell.bold])
            image.paste(tile, (BORDER + x * width, BORDER + y * height))
    return image


for name, *scene in SCENES:
    paint(capture(*scene)).save(HERE / f"{name}.png", optimize=True)
