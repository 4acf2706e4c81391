#!/usr/bin/env python3
"""Exits with 42 if standard input keeps to the statement, to the last space and line end."""
import re
import sys

lines = sys.stdin.buffer.read().decode("latin-1").split("\n")[::-1]


def require(holds, what):
    if not holds:
        print("expected", what, file=sys.stderr)
        sys.exit(43)


def line(pattern):
    require(len(lines) > 1 and re.fullmatch(pattern, lines[-1]), "a line like " + pattern)
    return lines.pop()


def numbers(*bounds):
    values = [int(word) for word in line(" ".join(["(0|[1-9][0-9]{0,8})"] * len(bounds))).split()]
    for value, (least, most) in zip(values, bounds):
        require(least <= value <= most, "a number from %d to %d" % (least, most))
    return values


def grid(rows, columns, tiles, pieces):
    letters = "".join(line("[%s%s]{%d}" % (tiles, pieces, columns)) for _ in range(rows))
    for piece in pieces:
        require(letters.count(piece) == 1, "one " + piece)


def end():
    require(lines == [""], "the end of the input")
    sys.exit(42)
