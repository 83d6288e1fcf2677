"""The replies to the links in emails."""

from typing import Annotated

from typing_extensions import TypedDict

from regence.server.schemas import describe
from regence.server.storage.people import EmailStatus


class EmailConfirmation(TypedDict):
    """The state of the address that a link confirms."""

    status: Annotated[EmailStatus, describe("Email is sent only while it is `confirmed`.")]


class Unsubscription(TypedDict):
    """Whether a mailbox is sent email."""

    stopped: Annotated[bool, describe("All email to the mailbox is stopped.")]
