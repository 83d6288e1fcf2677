"""Writes a plain-text email as the bytes that a mail server can take."""

from contextlib import suppress
from email import policy
from email.errors import MessageError
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import parseaddr

_MAX_LINE_LENGTH = 998  # bytes, by RFC 5322


def parse_address(header: str) -> str:
    """The address without its name. It is empty if there is none."""
    # The parser raises any of these for a malformed address.
    with suppress(ValueError, IndexError, MessageError):
        address = parseaddr(header)[1]
        return Address(addr_spec=address).addr_spec if address.isascii() else address
    return ""


def encode(message: EmailMessage, *, eight_bit: bool, utf8_headers: bool) -> bytes:
    """It is all ASCII, unless the server takes an 8-bit body or an address needs UTF-8."""
    mail_policy = policy.SMTPUTF8 if utf8_headers else policy.SMTP
    text = message.get_content()
    body = EmailMessage(mail_policy)
    body.set_content(text, cte=_transfer_encoding(text, eight_bit))
    headers = [
        _fold(name, value, mail_policy) for name, value in message.items() if name not in body
    ]
    return "".join(headers).encode() + body.as_bytes()


def _transfer_encoding(text: str, eight_bit: bool) -> str:
    """The email package would encode any line of over 78 characters, and so split a link."""
    is_plain = "\0" not in text and all(
        len(line) <= _MAX_LINE_LENGTH for line in text.encode().splitlines()
    )
    if is_plain and text.isascii():
        return "7bit"
    return "8bit" if is_plain and eight_bit else "quoted-printable"


def _fold(name: str, value: str, mail_policy: "policy.EmailPolicy[EmailMessage]") -> str:
    if name.lower() == "subject" and not (value.isascii() and value.isprintable()):
        # The policy's own folding adds and drops spaces between encoded words.
        encoded = Header(str(value), "utf-8", header_name=name).encode(linesep="\r\n")
        return f"{name}: {encoded}\r\n"
    if value.isascii():
        # A word that is too long for its line would be encoded, which would break a link.
        mail_policy = mail_policy.clone(max_line_length=_MAX_LINE_LENGTH)
    return str(mail_policy.fold(name, value))
