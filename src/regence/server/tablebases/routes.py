"""The routes of the endgame tables."""

from typing import Annotated

from fastapi import APIRouter, Path, Request

from regence.server.access.enforcement import NEEDS_TOKEN, BearerToken
from regence.server.http.security_middleware import client_address
from regence.server.schemas import MoveSequence
from regence.server.services import Server
from regence.server.tablebases.schemas import NewTableBuild, TableAnswer, TableBuild, TablePlan

router = APIRouter(tags=["Endgame tables"])


@router.post("/tablebase")
async def probe_tables(
    body: MoveSequence, server: Server, request: Request, token: BearerToken
) -> TableAnswer:
    """Get each legal move's exact result. A missing table of up to four pieces is built first."""
    return await server.tablebases.probe(body, token, client_address(request.scope))


@router.get("/owner/tablebase/plans/{name}", dependencies=NEEDS_TOKEN)
async def plan_table_build(
    name: Annotated[str, Path(max_length=20, description="The ending, such as KRPvKR.")],
    server: Server,
) -> TablePlan:
    """Get the time, memory and disk that building a table would need."""
    return await server.tablebases.plan(name)


@router.get("/owner/tablebase/build", dependencies=NEEDS_TOKEN)
async def get_table_build(server: Server) -> TableBuild:
    """Get the progress of the latest build."""
    return await server.tablebases.builder.status()


@router.put("/owner/tablebase/build", dependencies=NEEDS_TOKEN)
async def start_table_build(body: NewTableBuild, server: Server) -> TableBuild:
    """Start to build a table and all that it leads to. Only one build runs at a time."""
    return await server.tablebases.start_build(body.ending)


@router.delete("/owner/tablebase/build", dependencies=NEEDS_TOKEN)
async def stop_table_build(server: Server) -> TableBuild:
    """Stop the build. What it has finished is kept for the next one."""
    return await server.tablebases.builder.stop()
