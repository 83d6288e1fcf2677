"""Shows an organiser how an entry list would be read, before anybody is entered."""

from fastapi import APIRouter

router = APIRouter(tags=["Tournaments"])
