"""A client of the analysis socket, and trees to send."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

ANNOTATED_GAME = "1. e4 $1 {Best [%cal Ge2e4]} ({Or} 1. d4 d5 (1... Nf6 2. c4)) 1... e5 *"


@contextmanager
def analysis_socket(server, **request):
    with connect(f"ws{server.url[4:]}/api/v1/analysis", proxy=None) as socket:
        socket.send(json.dumps(request))
        yield socket


def first_answer(server, **request):
    """The first lines or review, or the error."""
    with analysis_socket(server, **request) as socket:
        while True:
            answer = json.loads(socket.recv(30))
            if "lines" in answer or "status" in answer:
                return answer


def draft_of(tree):
    nodes = [{key: node[key] for key in node.keys() - {"san", "fen"}} for node in tree["nodes"]]
    return {"headers": tree["headers"], "comment": tree["comment"], "nodes": nodes}
