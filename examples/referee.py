"""Referees a short game and counts it, with nothing but the rules library and ctypes."""

import ctypes
from ctypes import POINTER, byref, c_bool, c_char_p, c_double, c_int, c_uint8, c_void_p

SIZE = 5
POINTS = 704
BLACK, WHITE = 1, 2


class Result(ctypes.Structure):
    _fields_ = [("ending", c_int), ("winner", c_int), ("margin", c_double)]


class Tally(ctypes.Structure):
    _fields_ = [
        ("territory", c_int),
        ("stones", c_int),
        ("prisoners", c_int),
        ("dead_stones", c_int),
        ("pass_stones", c_int),
        ("compensation", c_int),
        ("komi", c_double),
        ("total", c_double),
    ]


class Count(ctypes.Structure):
    _fields_ = [
        ("counting", c_int),
        ("black", Tally),
        ("white", Tally),
        ("result", Result),
        ("kind", c_uint8 * POINTS),
        ("owner", c_uint8 * POINTS),
    ]


hoshi = ctypes.CDLL("libhoshi-rules.so.0")


def declare(name: str, result: type | None, *arguments: type) -> None:
    function = getattr(hoshi, name)
    function.restype, function.argtypes = result, arguments


declare("hoshi_rules_find", c_void_p, c_char_p)
declare("hoshi_vertex_parse", c_bool, c_char_p, c_int, c_int, POINTER(c_int))
declare("hoshi_legality_name", c_char_p, c_int)
declare("hoshi_result_format", c_char_p, Result, c_char_p)
declare("hoshi_game_new", c_void_p, c_int, c_int, c_void_p, c_double, c_void_p)
declare("hoshi_game_free", None, c_void_p)
declare("hoshi_game_turn", c_int, c_void_p)
declare("hoshi_game_play", c_int, c_void_p, c_int, c_int)
declare("hoshi_game_mark", c_bool, c_void_p, c_int, c_bool)
declare("hoshi_game_accept", c_bool, c_void_p, c_int)
declare("hoshi_game_dead", c_void_p, c_void_p)
declare("hoshi_game_result", Result, c_void_p)
declare("hoshi_count_game", None, c_void_p, c_void_p, POINTER(Count))


def point_of(vertex: str) -> int:
    point = c_int()
    if not hoshi.hoshi_vertex_parse(vertex.encode(), SIZE, SIZE, byref(point)):
        raise ValueError(f"{vertex} is not a vertex")
    return point.value


def main() -> None:
    game = hoshi.hoshi_game_new(SIZE, SIZE, hoshi.hoshi_rules_find(b"japanese"), 0.5, None)
    moves = "C3 C3 D3 C4 D4 C2 D2 C5 D5 C1 D1 pass A3 pass pass"
    for move in moves.split():
        if refusal := hoshi.hoshi_game_play(game, hoshi.hoshi_game_turn(game), point_of(move)):
            print(f"{move} is refused: {hoshi.hoshi_legality_name(refusal).decode()}")

    # Two passes have stopped play. The players agree that White's stone at A3 is dead.
    hoshi.hoshi_game_mark(game, point_of("A3"), True)
    hoshi.hoshi_game_accept(game, BLACK)
    hoshi.hoshi_game_accept(game, WHITE)

    count, text = Count(), ctypes.create_string_buffer(32)
    hoshi.hoshi_count_game(game, hoshi.hoshi_game_dead(game), byref(count))
    hoshi.hoshi_result_format(hoshi.hoshi_game_result(game), text)
    print(f"Black {count.black.total:g}, White {count.white.total:g}: {text.value.decode()}")
    hoshi.hoshi_game_free(game)


if __name__ == "__main__":
    main()
