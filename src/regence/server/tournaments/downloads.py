"""The response that makes a browser save a text as a file."""

from fastapi import Response


def attachment(text: str | bytes, name: str) -> Response:
    media_type = "text/csv" if name.endswith(".csv") else "text/plain"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type=media_type)
