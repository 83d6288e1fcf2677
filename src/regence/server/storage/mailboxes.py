"""Queries about the links in emails, and about the mailboxes that have unsubscribed."""

from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, func, select

from regence.server.storage.tables import mail_links, unsubscribed

LinkPurpose: TypeAlias = Literal["confirm", "unsubscribe"]


class MailLink(NamedTuple):
    hash: str  # of its token
    purpose: LinkPurpose
    letter: str  # the id of the email
    mailbox: str
    person: str | None
    created: float


def add_link(connection: Connection, link: MailLink) -> None:
    connection.execute(mail_links.insert(), link._asdict())


def find_link(connection: Connection, hashed: str, purpose: LinkPurpose) -> MailLink | None:
    query = select(*mail_links.c[*MailLink._fields])
    row = connection.execute(
        query.where(mail_links.c.hash == hashed, mail_links.c.purpose == purpose)
    ).first()
    return MailLink._make(row) if row else None


def emails_since(
    connection: Connection, mailbox: str, purpose: LinkPurpose, since: float
) -> dict[str, float]:
    """When each email with such a link was first sent to the mailbox, by the email's id."""
    query = select(mail_links.c.letter, func.min(mail_links.c.created)).where(
        mail_links.c.mailbox == mailbox,
        mail_links.c.purpose == purpose,
        mail_links.c.created > since,
    )
    return dict(connection.execute(query.group_by(mail_links.c.letter)).all())


def count_confirmations_since(connection: Connection, since: float) -> int:
    query = select(func.count(mail_links.c.letter.distinct())).where(
        mail_links.c.purpose == "confirm", mail_links.c.created > since
    )
    return connection.scalar(query) or 0


def people_at(connection: Connection, mailbox: str) -> list[str]:
    query = select(mail_links.c.person).where(
        mail_links.c.mailbox == mailbox, mail_links.c.person.is_not(None)
    )
    return list(connection.scalars(query.distinct()))


def detach(connection: Connection, person: str) -> None:
    """Forget whose the address was. Its emails still count, and it can still unsubscribe."""
    connection.execute(mail_links.update().where(mail_links.c.person == person).values(person=None))


def remove_links_before(connection: Connection, moment: float) -> None:
    """An unsubscribed mailbox keeps its links, since it needs one to allow email again."""
    is_needed = mail_links.c.mailbox.in_(select(unsubscribed.c.mailbox))
    connection.execute(mail_links.delete().where(mail_links.c.created < moment, ~is_needed))


def is_unsubscribed(connection: Connection, mailbox: str) -> bool:
    query = select(unsubscribed.c.mailbox).where(unsubscribed.c.mailbox == mailbox)
    return connection.scalar(query) is not None


def set_unsubscribed(connection: Connection, mailbox: str, is_stopped: bool) -> None:
    connection.execute(unsubscribed.delete().where(unsubscribed.c.mailbox == mailbox))
    if is_stopped:
        connection.execute(unsubscribed.insert(), {"mailbox": mailbox})
