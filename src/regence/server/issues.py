"""Words the issues that the PGN and book readers report, for replies and for errors."""

from regence.board.errors import quote
from regence.pgn import Issue
from regence.support.messages import Message


def issue_text(issue: Issue) -> str:
    """The issue with its line number, as the `issues` of a reply list it."""
    return f"Line {issue.line or 1}: {issue.message}"


def issue_message(issue: Issue) -> Message:
    """The issue without its line number, as a parameter of an error."""
    if not issue.token:
        return issue.cause
    return Message("issue_at", "{token}: {reason}", token=quote(issue.token), reason=issue.cause)
