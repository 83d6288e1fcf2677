from libc.stdint cimport int8_t, int16_t, int32_t

from regence.board.core.types cimport PositionRef

cdef enum:
    # These follow the format in `endgame_file.py`.
    MAX_WIDTH = 128
    HIDDEN = 32
    OUTPUTS = 3
    UNIT = 64  # an activation or an output of one

    CERTAIN = 1024

cdef struct EndgameNetwork:
    int width  # 0 if the ending has none
    const int8_t* inputs
    const int16_t* hidden
    const int32_t* hidden_biases
    const int16_t* outputs
    const int32_t* output_biases

cdef struct Forecast:
    int confidence  # from -CERTAIN, if the mover surely loses, to CERTAIN, if it surely wins
    int nearness    # of the mate, from 0 to 8 * UNIT

cdef bint has_endgame_network(PositionRef pos) noexcept nogil
cdef Forecast forecast_ending(PositionRef pos) noexcept nogil

cdef int _confidence(int log_odds) noexcept nogil
cdef int _dot(const int16_t* values, const int16_t* weights, int length) noexcept nogil
