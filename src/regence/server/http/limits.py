"""The deadlines and sizes. docs/server.md lists them."""

# Seconds.
HEAD_TIME = 20.0  # for a request's line and headers
IDLE_TIME = 30  # between requests on one connection
BODY_TIME = 30.0  # by which a body may fall behind BODY_RATE, and so its longest pause
UNREAD_TIME = 60.0  # in which a client must take some of its answer
LINGER_TIME = 30.0  # for a refused client to finish sending, so that it can read why
LINGER_PAUSE = 5.0  # of silence, which ends that sooner
SWEEP_TIME = 1.0  # between checks of the connections

BODY_RATE = 500  # bytes a second, which is a tenth of what a 2G phone sends

# Bytes.
MAX_HEAD = 32 << 10  # a browser sends the cookies of every other program on localhost too
MAX_PIPELINED = 64 << 10  # of requests that wait behind the one that is being answered
MAX_MESSAGE = 16 << 10  # in a request's body or on a socket
MAX_RECORD = 1 << 20  # of a game, a book, a study or a tournament
MAX_IMPORT = 64 << 20  # of games for the collection
MAX_BODIES, MAX_BODIES_OF_ADDRESS = 64 << 20, 16 << 20  # in memory at once, apart from imports
MAX_IMPORTS = 128 << 20

MAX_HEADERS = 100
MAX_CONNECTIONS, MAX_CONNECTIONS_OF_ADDRESS = 16_000, 4000
MAX_REQUESTS_OF_ADDRESS = 3000  # under way at once; an open socket is one
